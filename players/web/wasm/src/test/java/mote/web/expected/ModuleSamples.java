package mote.web.expected;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.Part;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.collision.ColliderShape;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;

/** A small effect for each module that acts on particles, at its defaults, unless it needs an image or a model. */
final class ModuleSamples {
    private ModuleSamples() {}

    /** Returns the text of each file, by a name for it. */
    static Map<String, String> of(Schema schema) throws EffectException {
        Map<Class<?>, BiConsumer<Part, Part>> uses = new LinkedHashMap<>();
        uses.put(ForceField.class, (emitter, module) -> emitter.add("forceFieldIds", module));
        uses.put(MotionBehavior.class, (emitter, module) -> emitter.add("motionBehaviorIds", module));
        uses.put(VisualBehavior.class, (emitter, module) -> emitter.add("visualBehaviorIds", module));
        uses.put(ColliderShape.class, (emitter, module) -> emitter.add("colliderIds", module));
        uses.put(EmissionPattern.class, (emitter, module) -> emitter.set("emissionPatternId", module));
        uses.put(
                SpawnShape.class,
                (emitter, module) -> emitter.set("particleSpawnerId", spawner().set("spawnShape", module)));

        Map<String, String> files = new LinkedHashMap<>();
        for (Map.Entry<Class<?>, BiConsumer<Part, Part>> use : uses.entrySet()) {
            for (ModuleVariant variant : schema.variants(new ValueType.Family(use.getKey(), null))) {
                if (variant.fields().stream().anyMatch(field -> field.type() instanceof ValueType.Reference)) {
                    continue;
                }
                Part emitter = Part.of()
                        .set("dialect", "mote")
                        .set("emissionPatternId", Part.of("ConstantRate").set("rate", 40))
                        .set("particleSpawnerId", spawner());
                use.getValue().accept(emitter, Part.of(variant.name()));
                files.put(
                        use.getKey().getSimpleName() + "-" + variant.name(),
                        EffectLibrary.builder()
                                .effect("sample", Part.of().set("emitterDescriptorId", emitter))
                                .build()
                                .toJson());
            }
        }
        return files;
    }

    private static Part spawner() {
        return Part.of()
                .set(
                        "linearVelocityAttributeGenerator",
                        Part.of("Random").set("minimum", new Vec3(-3, -3, -3)).set("maximum", new Vec3(3, 3, 3)));
    }
}
