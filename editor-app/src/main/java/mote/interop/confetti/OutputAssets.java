package mote.interop.confetti;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mote.interop.confetti.asset.GeneratedAssets;
import mote.interop.confetti.order.DrawLayer;
import mote.kernel.schema.RecordCopies;
import mote.model.format.DefaultValues;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Force;
import mote.model.project.RenderMode;
import mote.model.project.Spawner;
import mote.module.generator.Constant;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** The assets of the project that is being written. Equal ones are written once. */
final class OutputAssets {
    /** The layer of the emitters that draw nothing. */
    static final DrawLayer HIDDEN_LAYER = new DrawLayer(-1, Float.NEGATIVE_INFINITY, -1, 0);

    private final AssetLibrary kept;
    private final Map<String, Map<Object, Asset<?>>> added = new TreeMap<>();
    private final Map<Integer, DrawLayer> layers = new LinkedHashMap<>();
    private final Map<Integer, Emitter> emitters = new HashMap<>();
    private final Set<Integer> rotatingSpawners = new HashSet<>();
    private final Emitter defaultEmitter;

    /** New ids avoid those of {@code kept}, the library that the assets will be added to. */
    OutputAssets(AssetLibrary kept, DefaultValues defaults) {
        this.kept = kept;
        defaultEmitter = defaults.of(Emitter.class);
    }

    int add(String list, Object value) {
        return add(list, "", value, value);
    }

    List<Integer> addAll(String list, List<?> values) {
        return values.stream().map(value -> add(list, value)).toList();
    }

    List<Integer> addForces(List<ForceField> fields) {
        return addAll(AssetLibrary.FORCES, fields.stream().map(Force::of).toList());
    }

    /** Builds an emitter without adding it. */
    Emitter emitter(Spawner spawner, EmissionPattern pattern, RenderMode render, float inheritedVelocity) {
        int spawnerId = add(AssetLibrary.SPAWNERS, spawner);
        if (!spawner.rotationAttributeGenerator().equals(new Constant<>(new Rotation(0, 0, 0)))
                || !spawner.angularVelocityAttributeGenerator().equals(new Constant<>(Vec3.ZERO))) {
            rotatingSpawners.add(spawnerId);
        }
        return RecordCopies.with(
                defaultEmitter,
                Map.of(
                        "particleSpawnerId",
                        spawnerId,
                        "emissionPatternId",
                        add(AssetLibrary.PATTERNS, pattern),
                        "renderConfiguration",
                        render,
                        "motionStateInheritance",
                        new Emitter.Inheritance(true, inheritedVelocity, true, 0)));
    }

    int add(String name, Emitter emitter, DrawLayer layer) {
        int id = add(AssetLibrary.EMITTERS, name, emitter, List.of(emitter, layer));
        layers.put(id, layer);
        emitters.put(id, emitter);
        return id;
    }

    /** The layers of the added emitters, by id and in order of addition. */
    Map<Integer, DrawLayer> layers() {
        return Collections.unmodifiableMap(layers);
    }

    RenderMode renderOf(int emitterId) {
        return Objects.requireNonNull(emitters.get(emitterId)).renderConfiguration();
    }

    /** Whether the particles of an emitter that was made here have a rotation or a spin. */
    boolean hasRotation(Emitter emitter) {
        return rotatingSpawners.contains(emitter.particleSpawnerId());
    }

    /** Whether it is an added emitter, and draws meshes. */
    boolean isMesh(int emitterId) {
        Emitter emitter = emitters.get(emitterId);
        return emitter != null && MeshBufferWarmUp.isMesh(emitter);
    }

    /** Whether an added emitter, or any of its sub-emitters, passes a test. */
    boolean reaches(int emitterId, Predicate<Emitter> test) {
        Emitter emitter = emitters.get(emitterId);
        return emitter != null
                && (test.test(emitter)
                        || emitter.subEmitters().stream()
                                .anyMatch(child -> reaches(child.emitterDescriptorId(), test)));
    }

    AssetLibrary library() {
        AssetLibrary library = kept;
        for (Map.Entry<String, Map<Object, Asset<?>>> list : added.entrySet()) {
            library = RecordCopies.with(
                    library,
                    list.getKey(),
                    Stream.concat(kept.list(list.getKey()).stream(), list.getValue().values().stream())
                            .toList());
        }
        return library;
    }

    private int add(String list, String name, Object value, Object identity) {
        Map<Object, Asset<?>> assets = added.computeIfAbsent(list, _ -> new LinkedHashMap<>());
        return assets.computeIfAbsent(
                        identity,
                        _ -> Asset.of(GeneratedAssets.lastIdOf(kept.list(list)) + 1 + assets.size(), name, value))
                .id();
    }
}
