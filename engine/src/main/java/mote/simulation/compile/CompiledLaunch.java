package mote.simulation.compile;

import java.util.List;
import mote.base.math.Quaternions;
import mote.kernel.live.LiveVector;
import mote.model.project.Dialect;
import mote.model.project.DialectRules;
import mote.model.project.DialectSelector;
import mote.model.project.EmitterLaunch;

/**
 * A launch whose emitter exists and is enabled.
 *
 * @param index its index among the {@link CompiledProject}'s launches
 * @param emitter its emitter's index in the compiled project
 * @param crossesDialects whether it is a trigger that starts an emitter of the other dialect
 * @param rotation the components of its initial quaternion
 * @param identity what a {@code mote} emitter's seed is made from; editing anything else leaves it unchanged
 * @param estimatedCapacity what it adds to a {@code mote} emitter's capacity while it runs, if that is not set
 */
public record CompiledLaunch(
        int index,
        EmitterLaunch source,
        int emitter,
        Dialect dialect,
        boolean crossesDialects,
        KernelResources resources,
        CompiledMovement movement,
        LiveVector position,
        List<Float> rotation,
        int identity,
        int estimatedCapacity,
        TransformTrack track,
        ParentTransforms parents) {
    public DialectRules rules() {
        return dialect.rules();
    }

    /** Whether keyframes may move it: its own, or those of a group or a nested effect around it. */
    public boolean hasKeyframes() {
        return !track.isEmpty() || !parents.tracks().isEmpty();
    }

    /** For an effect's own launch, returns the socket that it follows; empty if it follows the effect. */
    public String socket() {
        return source.socket().isEmpty() ? parents.socket() : source.socket();
    }

    /** Whether it is an effect's own launch that a stop starts. */
    public boolean isOutro() {
        return startOn() == EmitterLaunch.StartOn.STOP;
    }

    /**
     * For an effect's own launch, returns the seconds from the effect's start to that of its phase, from which its
     * delay counts. It is infinite if only the game can start it, by a stop or a trigger.
     */
    public double phaseStart() {
        return switch (startOn()) {
            case PLAY -> parents.delay();
            case STOP -> parents.end() >= parents.delay() ? parents.end() : Double.POSITIVE_INFINITY;
            case TRIGGER -> Double.POSITIVE_INFINITY;
        };
    }

    /** Whether it is prewarmed inside a delayed nested effect, and so must not be started before that begins. */
    public boolean prewarmsLater() {
        return parents.delay() > 0 && rules().prewarm(source.timeRange(), false) > 0;
    }

    private EmitterLaunch.StartOn startOn() {
        return DialectSelector.isConfetti(dialect)
                ? EmitterLaunch.StartOn.PLAY
                : source.timeRange().startOn();
    }

    static List<Float> rotationOf(EmitterLaunch launch, DialectRules rules) {
        float[] components = Quaternions.of(rules.launchRotation(launch));
        return List.of(components[0], components[1], components[2], components[3]);
    }
}
