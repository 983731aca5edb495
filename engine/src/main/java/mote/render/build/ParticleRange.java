package mote.render.build;

import mote.render.element.Element;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.Prefetch;
import org.jspecify.annotations.Nullable;

/** Some sprites or meshes of one block, and where their elements go. These are reused from frame to frame. */
@SuppressWarnings("NullAway.Init") // It is filled in as soon as it is claimed.
final class ParticleRange {
    /** In particles. A longer range is left to the processor, which reads ahead of a long loop by itself. */
    private static final int MAX_PREFETCHED = 256;

    /** Null for {@code confetti} particles. */
    DrawOrder.@Nullable Layer layer;

    RenderSetupBuilder.RenderSetup setup;
    ParticleBlock block;
    int start;
    int end;

    /** The seconds that pick the frames of {@code confetti} sprites. */
    float time;

    /** Its block's, read while that is in the cache. */
    int sortKey;

    int firstFloat;
    float tag;

    int count() {
        return end - start;
    }

    int endFloat() {
        return firstFloat + count() * Element.STRIDE;
    }

    /** Returns a sum that {@linkplain Prefetch prefetches} its instance's place, and the room for its elements. */
    float prefetch(float[] out) {
        if (layer == null || count() > MAX_PREFETCHED) {
            return 0;
        }
        PlaybackMotion motion = layer.store.motion();
        return (float) block.end()
                + layer.store.context().step()
                + (motion.mayHaveCarrierOffset(layer.lagFraction) ? motion.prefetch() : 0)
                + Prefetch.sum(out, firstFloat, endFloat());
    }
}
