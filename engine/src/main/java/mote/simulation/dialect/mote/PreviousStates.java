package mote.simulation.dialect.mote;

import mote.base.math.ColumnMath;
import mote.simulation.particle.ParticleBlock;
import mote.spi.Column;

/**
 * Gives new particles a state before the step that they were spawned in, so that they can be drawn between steps like
 * the others. They have only their own travel, or their emitter's, to go back along.
 */
final class PreviousStates {
    private final float[] point = new float[3];

    /** Call it once a block has moved. Each particle has made its travel in its span of seconds. */
    void makeUp(ParticleStore store, ParticleBlock block, int firstNew, Column travel, float[] span) {
        block.savePreviousVisuals(firstNew, block.end());
        if (store.isLocal()) {
            followEmitters(store, block, firstNew);
            return;
        }
        Column shown = block.shown();
        for (int i = firstNew; i < block.end(); i++) {
            float back = span[i] > 0 ? -store.context.step() / span[i] : 0;
            float x = shown.x()[i] + travel.x()[i] * back;
            float y = shown.y()[i] + travel.y()[i] * back;
            float z = shown.z()[i] + travel.z()[i] * back;
            block.previousShown().set(i, x, y, z);
        }
    }

    /** The particles of an emitter that has jumped are all as new. */
    private void followEmitters(ParticleStore store, ParticleBlock block, int firstNew) {
        for (int from = block.start(), to; from < block.end(); from = to) {
            to = block.endOfRow(from);
            EmitterInstance instance = store.instanceOf(block, from);
            block.savePrevious(from, instance.jumped ? to : from);
            for (int i = Math.max(from, firstNew); !instance.jumped && i < to; i++) {
                ColumnMath.get(block.shown(), i, point);
                instance.motion().moveBackOneStep(point);
                ColumnMath.set(block.previousShown(), i, point);
            }
        }
    }
}
