package mote.simulation;

import java.util.List;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.PlaybackMotion;
import mote.simulation.particle.Prefetch;

/**
 * {@linkplain Prefetch Prefetches} the small objects that effect instances consist of. A game's other work has pushed
 * them out of the caches by the next frame.
 */
public final class InstancePrefetcher {
    /** So many stay in the nearest caches until they are used. */
    private static final int INSTANCES_AHEAD = 16;

    private InstancePrefetcher() {}

    /** Call it with each index in turn, before drawing that instance. */
    public static void beforeDrawing(List<EffectInstance> instances, int index, int layerMask) {
        if (index % INSTANCES_AHEAD != 0) {
            return;
        }
        float sum = 0;
        for (int i = index; i < Math.min(index + INSTANCES_AHEAD, instances.size()); i++) {
            EffectInstance instance = instances.get(i);
            if (instance.settings.isShownIn(layerMask) && !instance.playbacks().isEmpty()) {
                PlaybackSimulator simulator = instance.playbacks().getFirst();
                sum += instance.settings.tint[0]
                        + simulator.playback.motion.destination().prefetch()
                        + simulator.lag();
                List<ParticleStore> stores = simulator.activeStores();
                for (int store = 0; store < stores.size(); store++) {
                    sum += stores.get(store).prefetch();
                }
            }
        }
        Prefetch.consume(sum);
    }

    static void beforeStepping(List<PlaybackSimulator> simulators) {
        float sum = 0;
        for (int i = 0; i < simulators.size(); i++) {
            PlaybackSimulator simulator = simulators.get(i);
            PlaybackMotion motion = simulator.playback.motion;
            sum += motion.prefetch() + motion.spaces.prefetch() + simulator.mote.prefetch() + simulator.lag();
            List<ParticleStore> stores = simulator.activeStores();
            for (int store = 0; store < stores.size(); store++) {
                // Just the store itself. What it refers to is prefetched when its emitter's turn comes.
                sum += stores.get(store).isLocal() ? 1 : 0;
            }
        }
        Prefetch.consume(sum);
    }
}
