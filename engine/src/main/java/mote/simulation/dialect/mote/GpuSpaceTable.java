package mote.simulation.dialect.mote;

import java.util.Arrays;
import mote.base.math.MatrixMath;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledMovement;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.Transform;

/**
 * What the shaders of a GPU or stateless emitter need to work out its {@link ModuleSpaces}. The table's vectors are:
 *
 * <ul>
 *   <li>0 to 5: the columns of the deformation and of its inverse. Their fourth components start with the index of the
 *       first row, the vectors for each row, whether the particles are in local space, and whether there is a
 *       deformation.
 *   <li>6 and 7: the playback's position and scale, and its rotation.
 *   <li>One for each force and then for each motion, which holds its kind of space.
 *   <li>Two for each row, like 6 and 7, unless all particles have the same spaces.
 * </ul>
 */
final class GpuSpaceTable implements SimulationState {
    private static final int PLAYBACK = 6;
    private static final int MODULES = 8;

    /** It is never changed, so that a log can keep it for as many steps as it holds. */
    private float[] table = {};

    private transient float[] next = {};

    /** Returns the table of a store as it is now. It is the same array until something changes. */
    float[] of(ParticleStore store) {
        CompiledMovement movement = store.emitter.movement();
        int firstRow = MODULES + movement.forces().size() + movement.motions().size();
        int rows = 0;
        for (int i = 0; store.sharedSpaces == null && i < store.instances.active.size(); i++) {
            rows = Math.max(rows, store.instances.active.get(i).row + 1);
        }
        if (next.length != 4 * (firstRow + 2 * rows)) {
            next = new float[4 * (firstRow + 2 * rows)];
        }
        writeHeader(store, rows > 0 ? firstRow : PLAYBACK, rows > 0 ? 2 : 0);
        int at = 4 * MODULES;
        for (int i = 0; i < movement.forces().size(); i++, at += 4) {
            next[at] = kindCode(store, movement.forces().get(i).space());
        }
        for (int i = 0; i < movement.motions().size(); i++, at += 4) {
            next[at] = kindCode(store, movement.motions().get(i).space());
        }
        for (int i = 0; rows > 0 && i < store.instances.active.size(); i++) {
            EmitterInstance instance = store.instances.active.get(i);
            placementOf(instance).get(next, at + 8 * instance.row);
        }
        table = Arrays.equals(next, table) ? table : next.clone();
        return table;
    }

    /** Returns the transform that an instance's spaces derive from. */
    static Transform placementOf(EmitterInstance instance) {
        return instance.store.isLocal() ? instance.motion().transform : instance.effectTransform();
    }

    private void writeHeader(ParticleStore store, int firstRow, int rowLength) {
        PlaybackMotion motion = store.motion;
        MatrixMath.getColumns(motion.deformation().toWorld(), next, 0);
        MatrixMath.getColumns(motion.deformation().toSimulation(), next, 12);
        next[3] = firstRow;
        next[7] = rowLength;
        next[11] = store.isLocal() ? 1 : 0;
        next[15] = motion.deformation().isNone() ? 0 : 1;
        motion.transform.get(next, 4 * PLAYBACK);
    }

    private static int kindCode(ParticleStore store, ModuleSpace space) {
        return switch (store.kindOf(space)) {
            case EFFECT -> 0;
            case WORLD_DIRECTIONS -> 1;
            case WORLD -> 2;
        };
    }
}
