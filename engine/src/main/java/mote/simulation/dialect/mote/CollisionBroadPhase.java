package mote.simulation.dialect.mote;

import java.util.Arrays;
import java.util.List;
import mote.model.collision.ColliderShape;
import mote.simulation.compile.CompiledCollider;
import mote.simulation.particle.ParticleBlock;
import mote.spi.Column;

/** Finds, for a whole block at once, the particles that no collider can affect in a step. Most are such. */
final class CollisionBroadPhase {
    private final ModuleSpaceView view;
    private final float[] margins = new float[ParticleBlock.SIZE];
    private final float[] clearances = new float[ParticleBlock.SIZE];
    private final float[] least = new float[ParticleBlock.SIZE];

    CollisionBroadPhase(ModuleSpaceView view) {
        this.view = view;
    }

    /** Returns a number for each particle that is above 0 only if it is one of those. */
    float[] find(ParticleBlock block, Column travel, List<CompiledCollider> colliders, ColliderShape.Surface game) {
        int start = block.start();
        int end = block.end();
        for (int c = 0; c < colliders.size(); c++) {
            CompiledCollider collider = colliders.get(c);
            // A range is turned with other rounding than one particle is, so near a surface the two could disagree.
            if (collider.collider().isZone() || !view.onlyTranslates(collider.space())) {
                Arrays.fill(least, start, end, 0);
                break;
            }
            findMargins(block, collider.collider().particleSize());
            view.enter(collider.space());
            collider.surface(game)
                    .findClearances(
                            view.position(block.position()), travel, margins, c == 0 ? least : clearances, start, end);
            view.leave();
            for (int i = start; c > 0 && i < end; i++) {
                least[i] = Math.min(least[i], clearances[i]);
            }
        }
        return least;
    }

    private void findMargins(ParticleBlock block, float size) {
        if (size == 0) {
            Arrays.fill(margins, block.start(), block.end(), 0);
            return;
        }
        float[] widths = block.scale().x();
        for (int i = block.start(), end = block.end(); i < end; i++) {
            margins[i] = size * Math.abs(widths[i]) / 2;
        }
    }
}
