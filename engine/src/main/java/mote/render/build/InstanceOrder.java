package mote.render.build;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.render.drawlist.DrawList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.EffectInstance;
import mote.simulation.path.Polyline;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Gives effect instances {@linkplain DrawList#setSortKey sort keys} from back to front, by the depth of their origins.
 * Instances at the same depth share a key, and so are drawn together, one emitter at a time. Key 0 is for what is
 * opaque.
 */
final class InstanceOrder {
    /** A GPU emitter is run through whole for each key that it is drawn at, so it has few, and fewer if it is large. */
    private static final int MAX_GPU_PASSES = 8;

    private static final int MAX_GPU_PARTICLES_IN_ALL_PASSES = 1 << 18;

    /** Each copies the frame. */
    private static final int MAX_DISTORTION_PASSES = 4;

    private final Vector3f toCamera = new Vector3f();

    /** The distinct depths, farthest first. */
    private double[] depths = {};

    /** The key of the current emitter's particles, by their instance's own key. */
    private int[] particleKeys = {};

    void sort(List<ParticleStore> stores, Vector3fc back) {
        toCamera.set(back);
        DoubleStream.Builder found = DoubleStream.builder();
        for (ParticleStore store : stores) {
            store.effectInstances().distinct().forEach(instance -> found.add(depthOf(instance)));
            // Trails outlast their emitters.
            store.trails().stream()
                    .map(Polyline::effectInstance)
                    .distinct()
                    .forEach(instance -> found.add(depthOf(instance)));
        }
        depths = found.build().sorted().distinct().toArray();
        particleKeys = new int[depths.length + 1];
    }

    /**
     * Chooses the keys of an emitter's particles, and returns them. Where it may have fewer than it has instances,
     * neighbours are drawn with the nearest of them.
     */
    int[] beginEmitter(ParticleStore store) {
        if (depths.length < 2) {
            return new int[] {0};
        }
        int[] own = store.effectInstances()
                .mapToInt(this::keyOf)
                .sorted()
                .distinct()
                .toArray();
        Arrays.setAll(particleKeys, key -> key);
        boolean opaque = store.emitter().source().shading().blend() == BlendMode.OPAQUE;
        int perPass = Math.ceilDiv(own.length, maxPasses(store));
        for (int i = 0; i < own.length; i++) {
            particleKeys[own[i]] = opaque ? 0 : own[Math.min((i / perPass + 1) * perPass, own.length) - 1];
        }
        return IntStream.of(own).map(key -> particleKeys[key]).distinct().toArray();
    }

    int keyOf(EffectInstance instance) {
        return depths.length < 2 ? 0 : 1 + Math.max(Arrays.binarySearch(depths, depthOf(instance)), 0);
    }

    /** Returns the key of the current emitter's particles in an instance. */
    int particleKeyOf(EffectInstance instance) {
        return particleKeys[keyOf(instance)];
    }

    private static int maxPasses(ParticleStore store) {
        DrawSettings shading = store.emitter().source().shading();
        int passes = store.spawnLog()
                .map(log -> Math.clamp(MAX_GPU_PARTICLES_IN_ALL_PASSES / Math.max(log.size(), 1), 1, MAX_GPU_PASSES))
                .orElse(Integer.MAX_VALUE);
        return shading.distortion() > 0 ? Math.min(passes, MAX_DISTORTION_PASSES) : passes;
    }

    private double depthOf(EffectInstance instance) {
        float[] position = instance.transform.position;
        // Adding 0 makes −0 equal to it.
        return toCamera.dot(position[0], position[1], position[2]) + 0.0;
    }
}
