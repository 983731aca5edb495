package mote.simulation.particle;

import java.util.stream.Stream;
import mote.base.math.MatrixMath;
import mote.base.state.SimulationState;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where a playback, or one of its sockets, is at each step, given where its game has put it at the end of each frame.
 */
public final class PlaybackMotion implements SimulationState {
    /** Its transform in this step. */
    public final Transform transform = new Transform();

    /** For its world-space particles, outside any nested effect. */
    public final ModuleSpaces spaces = new ModuleSpaces();

    private final Transform previous = new Transform();

    /** Where it was when the frame began. While it is paused, that is the last frame in which it was not. */
    private final Transform origin = new Transform();

    /** Where it is to be when the frame ends. */
    private final Transform destination = new Transform();

    private Deformation deformation = Deformation.NONE;
    private boolean willJump;
    private boolean jumped;

    /** Whether its last step certainly ended where its game has it now. It saves drawing from reading transforms. */
    private boolean hasArrived;

    /** Whether that step also began there. */
    private boolean isStill;

    public Deformation deformation() {
        return deformation;
    }

    /** Whether it got here in this step without passing through the positions between. */
    public boolean jumped() {
        return jumped;
    }

    /** Returns a sum that {@linkplain Prefetch prefetches} its transforms. */
    public float prefetch() {
        return (transform.prefetch() + previous.prefetch()) + (origin.prefetch() + destination.prefetch());
    }

    /** Makes its next move a jump. */
    public void jump() {
        willJump = true;
    }

    /**
     * Takes the place that it is to reach by the end of the frame.
     *
     * @param socket the matrix of a socket in the world; null for the instance's own place
     * @return null or, if its deformation has changed, the matrix that keeps a simulated point where it is in the world
     */
    public @Nullable Matrix3fc setDestination(Placement placement, float @Nullable [] socket) {
        hasArrived = isStill = false;
        if (socket == null) {
            destination.set(placement.transform());
        } else {
            placement.locateSocket(socket, destination);
        }
        Deformation next = placement.deformation();
        if (next.equals(deformation)) {
            return null;
        }
        Matrix3f change = next.toSimulation().mul(deformation.toWorld(), new Matrix3f());
        willJump |= next.mirrors() != deformation.mirrors();
        deformation = next;
        Stream.of(transform, previous, origin).forEach(each -> MatrixMath.transform(change, each.position, 0));
        spaces.set(transform, deformation);
        return change;
    }

    /** Moves for a step that ends at a fraction of its frame. */
    public void step(float frameFraction) {
        hasArrived = isStill = false;
        jumped = willJump;
        willJump = false;
        if (jumped) {
            origin.set(destination);
        }
        previous.set(jumped ? destination : transform);
        transform.set(frameFraction < 1 ? origin : destination);
        if (frameFraction < 1) {
            transform.approach(destination, frameFraction);
        }
        if (jumped || !transform.differsOnlyInPosition(previous)) {
            spaces.set(transform, deformation);
        } else {
            spaces.moveTo(transform.position);
        }
    }

    /**
     * Ends a frame. One without a step counts too, or the next step would cover the moves of several. A move that took
     * no time is a jump.
     */
    public void endFrame(boolean tookTime) {
        if (tookTime) {
            origin.set(destination);
        } else {
            willJump |= !origin.isSameAs(destination);
        }
        hasArrived = transform.isSameAs(destination) && origin.isSameAs(destination);
        isStill = hasArrived && previous.isSameAs(transform);
    }

    /** Returns where its game has put it. Do not change it. */
    public Transform destination() {
        return destination;
    }

    public boolean mayHaveCarrierOffset(float lagFraction) {
        return !(lagFraction > 0 ? isStill : hasArrived);
    }

    /**
     * Finds the offset of local-space or of world-space particles, a fraction of a step ago. Only the first follows a
     * jump.
     */
    public void findCarrierOffset(float lagFraction, boolean local, CarrierOffset out) {
        if (!mayHaveCarrierOffset(lagFraction)) {
            out.clear();
        } else if (local) {
            out.set(transform, previous, lagFraction, destination);
        } else {
            out.set(transform, previous, willJump ? 0 : lagFraction, willJump ? transform : origin);
        }
    }
}
