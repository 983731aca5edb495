package mote.simulation.compile;

import java.util.List;
import java.util.stream.Stream;
import mote.kernel.glsl.GpuModule;
import mote.model.project.Asset;
import mote.model.project.DrawSettings;
import mote.model.project.Emitter;
import mote.model.project.RenderMode;
import mote.model.project.Spawner;
import mote.module.generator.Constant;
import mote.module.generator.RandomRange;
import mote.module.generator.RandomSize;
import mote.module.shape.random.ImageShape;
import mote.module.shape.random.TransformedShape;
import mote.spi.Generator;
import mote.spi.SpawnShape;

/** Decides when an emitter's colours and sizes have to be computed, and whether they have to be stored. */
final class VisualAttributeStorage {
    private VisualAttributeStorage() {}

    /** Whether anything within a step reads them. */
    static boolean areReadInStep(Emitter emitter, List<CompiledCollider> colliders) {
        return emitter.trailConfiguration() != null
                || emitter.ribbonConfiguration() != null
                || !emitter.subEmitters().isEmpty()
                || colliders.stream().anyMatch(collider -> collider.collider().particleSize() != 0);
    }

    /**
     * Whether they can be derived cheaply from a particle's seed and age alone. A random rotation could be too, but
     * storing it is faster. So is storing whatever is drawn out of order.
     */
    static boolean areDerivable(Emitter emitter, Asset<Spawner> asset) {
        Spawner spawner = asset.value();
        SpawnShape shape = spawner.spawnShape();
        return asset.bindings().isEmpty()
                && emitter.holdUntilStopped() == null
                && emitter.renderConfiguration() instanceof RenderMode.Billboard
                && emitter.shading().effectiveSort() != DrawSettings.Sort.NEAREST_ON_TOP
                && (shape == null || !mayTint(shape))
                && spawner.rotationAttributeGenerator() instanceof Constant<?>
                && Stream.of(
                                spawner.colorAttributeGenerator(),
                                spawner.scaleAttributeGenerator(),
                                spawner.phaseAttributeGenerator())
                        .allMatch(VisualAttributeStorage::isOnlyRandom);
    }

    /** Only an image, or a plug-in's shape, tints. */
    private static boolean mayTint(SpawnShape shape) {
        return shape instanceof TransformedShape transformed
                ? mayTint(transformed.shape())
                : shape instanceof ImageShape || !(shape instanceof GpuModule);
    }

    private static boolean isOnlyRandom(Generator<?> generator) {
        return generator instanceof Constant<?>
                || generator instanceof RandomRange<?>
                || generator instanceof RandomSize;
    }
}
