package mote.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.generator.Constant;
import mote.generator.RandomRange;
import mote.generator.RandomSize;
import mote.glsl.GpuModule;
import mote.project.Asset;
import mote.project.Emitter;
import mote.project.Render;
import mote.project.Shading;
import mote.project.Spawner;
import mote.shape.random.ImageShape;
import mote.spi.Generator;
import mote.spi.SpawnShape;

/** Decides when an emitter's colours and sizes have to be worked out, and whether they have to be stored. */
final class Guises {
    private Guises() {}

    /** Whether anything within a step reads them. */
    static boolean areReadInStep(Emitter emitter, List<Obstacle> obstacles) {
        return emitter.trailConfiguration() != null
                || emitter.ribbonConfiguration() != null
                || !emitter.children().isEmpty()
                || obstacles.stream().anyMatch(obstacle -> obstacle.collider().particleSize() != 0);
    }

    /**
     * Whether they follow from a particle's seed and age alone, and cheaply. A random rotation would too, but storing
     * it is faster. So is storing whatever is drawn out of order.
     */
    static boolean followFromSeed(Emitter emitter, Asset<Spawner> asset) {
        Spawner spawner = asset.value();
        SpawnShape shape = spawner.spawnShape();
        return asset.bindings().isEmpty()
                && emitter.renderConfiguration() instanceof Render.Billboard
                && emitter.shading().stacking() != Shading.Sort.NEAREST_ON_TOP
                // Only an image, or a plug-in's shape, tints.
                && (shape == null || (shape instanceof GpuModule && !(shape instanceof ImageShape)))
                && spawner.rotationAttributeGenerator() instanceof Constant<?>
                && Stream.of(
                                spawner.colorAttributeGenerator(),
                                spawner.scaleAttributeGenerator(),
                                spawner.phaseAttributeGenerator())
                        .allMatch(Guises::isOnlyRandom);
    }

    private static boolean isOnlyRandom(Generator<?> generator) {
        return generator instanceof Constant<?>
                || generator instanceof RandomRange<?>
                || generator instanceof RandomSize;
    }
}
