package mote.render.build;

import java.util.Arrays;
import mote.model.project.DrawSettings;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import org.joml.Vector3fc;

/** Sorts one {@code mote} emitter's particles for drawing. */
final class ParticleSorter {
    /** A key in the high half, and a particle's block and index in the low, so that sorting needs no comparator. */
    private long[] order = {};

    /** Receives each particle in turn. */
    interface Visitor {
        void visit(ParticleBlock block, int index);
    }

    /** Visits the particles in drawing order. */
    void visit(ParticlePool pool, DrawSettings.Sort sort, Vector3fc toCamera, CameraWrap wrap, Visitor visitor) {
        if (order.length < pool.size()) {
            order = new long[pool.size() * 3 / 2];
        }

        int count = 0;
        for (int b = 0; b < pool.blocks().size(); b++) {
            ParticleBlock block = pool.blocks().get(b);
            for (int i = 0; i < block.count(); i++) {
                float key = switch (sort) {
                    case YOUNGEST_ON_TOP -> 0;
                    case OLDEST_ON_TOP -> -count;
                    case NEAREST_ON_TOP ->
                        wrap.depthOf(
                                block.shown().x()[i],
                                block.shown().y()[i],
                                block.shown().z()[i],
                                toCamera);
                };
                order[count++] = (long) sortable(key) << 32 | (b * ParticleBlock.SIZE + i);
            }
        }
        if (sort != DrawSettings.Sort.YOUNGEST_ON_TOP) {
            Arrays.sort(order, 0, count);
        }
        for (int i = 0; i < count; i++) {
            visitor.visit(pool.blocks().get((int) order[i] / ParticleBlock.SIZE), (int) order[i] % ParticleBlock.SIZE);
        }
    }

    /** Returns an int that sorts in the same order as the float. */
    private static int sortable(float value) {
        int bits = Float.floatToIntBits(value);
        return bits ^ ((bits >> 31) & Integer.MAX_VALUE);
    }
}
