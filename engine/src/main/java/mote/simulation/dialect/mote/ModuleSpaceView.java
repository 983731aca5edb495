package mote.simulation.dialect.mote;

import java.util.Objects;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SpaceMap;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/**
 * Shows a range of particles to a kernel in the space of its module, and takes the kernel's result back. Only what the
 * kernel reads is converted, and nothing at all where the two spaces agree.
 */
final class ModuleSpaceView {
    private final Column position = new Column(3, ParticleBlock.SIZE);
    private final Column velocity = new Column(3, ParticleBlock.SIZE);

    private @Nullable ParticleStore store;
    private int[] rows = {};
    private int start;
    private int end;

    /** The spaces of the whole range; null if they depend on a particle's emitter instance. */
    private @Nullable ModuleSpaces shared;

    /** Null between kernels. */
    private ModuleSpace.@Nullable Kind kind;

    private boolean hasPosition;
    private boolean hasVelocity;

    void bind(ParticleStore owner, ParticleBlock block, int from, int to) {
        store = owner;
        rows = block.row();
        start = from;
        end = to;
        shared = owner.sharedSpaces;
    }

    /** Gives the whole range the same spaces, until it is bound again. */
    void share(@Nullable ModuleSpaces spaces) {
        shared = spaces;
    }

    /** Returns the way into a space for the particle at an index. */
    SpaceMap mapAt(int index, ModuleSpace.Kind space) {
        return spacesAt(index).get(space);
    }

    ModuleSpaces spacesAt(int index) {
        return shared != null
                ? shared
                : Objects.requireNonNull(store).world.instances.get(rows[index]).particleSpaces();
    }

    /** Whether the whole range has one way into a space, and that only translates. */
    boolean onlyTranslates(ModuleSpace.Kind space) {
        return shared != null
                && shared.get(space).keepsVectors()
                && shared.get(space).scale() == 1;
    }

    /** Call it before a kernel. */
    void enter(ModuleSpace.Kind space) {
        kind = space;
        hasPosition = hasVelocity = false;
    }

    /** Call it after a kernel that wrote no vectors. */
    void leave() {
        kind = null;
    }

    /** Call it after a kernel, with the vectors that it wrote. */
    void leave(Column result) {
        for (int from = start, to; kind != null && from < end; from = to) {
            to = endOfRun(from);
            mapAt(from, kind).vectorsToSimulation(result, from, to);
        }
        kind = null;
    }

    Column position(Column simulated) {
        if (kind == null || (shared != null && shared.get(kind).keepsPoints())) {
            return simulated;
        }
        for (int from = start, to; !hasPosition && from < end; from = to) {
            to = endOfRun(from);
            mapAt(from, kind).pointsToModule(simulated, position, from, to);
        }
        hasPosition = true;
        return position;
    }

    Column velocity(Column simulated) {
        if (kind == null || (shared != null && shared.get(kind).keepsVectors())) {
            return simulated;
        }
        for (int from = start, to; !hasVelocity && from < end; from = to) {
            to = endOfRun(from);
            mapAt(from, kind).vectorsToModule(simulated, velocity, from, to);
        }
        hasVelocity = true;
        return velocity;
    }

    /** Returns the end of the particles that have the same spaces as the one at an index. */
    private int endOfRun(int from) {
        int to = shared != null ? end : from + 1;
        while (to < end && rows[to] == rows[from]) {
            to++;
        }
        return to;
    }
}
