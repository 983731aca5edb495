package mote.simulation.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import mote.kernel.curve.Curve;
import mote.kernel.curve.CurveMultiplier;
import mote.kernel.live.LiveNumber;
import mote.kernel.live.LiveVector;
import mote.kernel.live.PropertyClaims;
import mote.model.collision.Collider;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.BeamSettings;
import mote.model.project.DialectRules;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.FileRef;
import mote.model.project.Force;
import mote.model.project.RenderMode;
import mote.model.project.Ribbon;
import mote.model.project.Spawner;
import mote.model.project.SubEmitterTriggers;
import mote.module.catalog.ModuleCatalog;
import mote.module.neighbor.NeighborForce;
import mote.module.visual.ColorReplacingBehavior;
import mote.spi.EmissionPattern;
import mote.spi.Linker;
import mote.spi.MotionBehavior;
import mote.spi.RibbonGenerator;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/** Resolves one project's references, and compiles what they lead to. */
final class EmitterCompiler {
    private final CompileContext context;
    private final ReusableParts reusable;
    private final CapacityBound capacityBound;
    private final Map<Integer, Asset<Force>> forces;
    private final Map<Integer, Asset<MotionBehavior>> motions;
    private final Map<Integer, Asset<VisualBehavior>> visuals;
    private final Map<Integer, Asset<Collider>> colliders;
    private final Map<Integer, Asset<Spawner>> spawners;
    private final Map<Integer, Asset<EmissionPattern>> patterns;
    private final Map<Integer, Asset<Linker>> linkers;
    private final Map<Integer, Asset<RibbonGenerator>> ribbonGenerators;

    private final List<Asset<Emitter>> playable;
    private final Map<Integer, Integer> emitterIndices = new HashMap<>();
    private final List<CompiledLaunch> launches = new ArrayList<>();

    EmitterCompiler(CompileContext context, ReusableParts reusable) {
        this.context = context;
        this.reusable = reusable;
        capacityBound = new CapacityBound(context);
        AssetLibrary library = context.project().assets();
        forces = Asset.byId(library.forceFields());
        motions = Asset.byId(library.motionBehaviors());
        visuals = Asset.byId(library.visualBehaviors());
        colliders = Asset.byId(library.colliders());
        spawners = Asset.byId(library.particleSpawners());
        patterns = Asset.byId(library.emissionPatterns());
        linkers = Asset.byId(library.particleLinkers());
        ribbonGenerators = Asset.byId(library.ribbonGenerators());
        playable = Asset.byId(library.particleEmitterDescriptors()).values().stream()
                .filter(this::isPlayable)
                .toList();
        playable.forEach(emitter -> emitterIndices.put(emitter.id(), emitterIndices.size()));
    }

    List<CompiledEmitter> compileEmitters() {
        return IntStream.range(0, playable.size())
                .mapToObj(index -> compile(index, playable.get(index)))
                .toList();
    }

    /** Returns all launches that have been compiled, by index. */
    List<CompiledLaunch> launches() {
        return List.copyOf(launches);
    }

    LiveNumber hueShiftOf(Effect effect) {
        return new LiveNumber(context.claims().claim(effect, "hueShift"), effect.hueShift());
    }

    @Nullable
    FileRef soundOf(Effect.Marker marker) {
        return Optional.ofNullable(marker.soundId())
                .flatMap(id -> Asset.find(context.project().assets().sounds(), id))
                .map(Asset::value)
                .orElse(null);
    }

    private boolean isPlayable(Asset<Emitter> emitter) {
        return emitter.enabled()
                && spawners.containsKey(emitter.value().particleSpawnerId())
                && patterns.containsKey(emitter.value().emissionPatternId());
    }

    private CompiledEmitter compile(int index, Asset<Emitter> asset) {
        Emitter emitter = asset.value();
        CompiledEmitter.SubEmitters subEmitters = compileSubEmitters(emitter);
        CompiledEmitter unchanged = reusable.emitter(index, subEmitters);
        if (unchanged != null) {
            return unchanged;
        }
        DialectRules rules = emitter.rules();
        KernelResources resources = new KernelResources(context);
        List<CompiledCollider> compiledColliders = resources.compileAll(
                AssetLibrary.COLLIDERS,
                colliders,
                emitter.colliderIds(),
                (collider, setup) ->
                        new CompiledCollider(collider, collider.solid().surface()));
        // They are compiled in this order because each takes the next random streams.
        EmissionPattern.Kernel pattern =
                patternOf(emitter).compile(resources.setup(AssetLibrary.PATTERNS, emitter.emissionPatternId()));
        CompiledSpawner spawner = compileSpawner(emitter, resources);
        CompiledMovement movement = compileMovement(emitter.forceFieldIds(), emitter.motionBehaviorIds(), resources);
        return new CompiledEmitter(
                index,
                asset.id(),
                asset.nameOrId(),
                emitter,
                resources,
                pattern,
                spawner,
                movement,
                resources.compileAll(
                        AssetLibrary.VISUALS,
                        visuals,
                        emitter.visualBehaviorIds(),
                        (visual, setup) -> rules.keepsSpawnColor() && visual instanceof ColorReplacingBehavior
                                ? new TintingKernel(visual.compile(setup))
                                : visual.compile(setup)),
                compileRibbon(emitter.ribbonConfiguration()),
                subEmitters,
                compiledColliders,
                compileCurve(emitter.speedOverLife(), "speedOverLife", resources),
                compileCurve(emitter.spinOverLife(), "spinOverLife", resources),
                emitter.renderConfiguration() instanceof RenderMode.Beam(BeamSettings beam)
                        ? live(context.claims(), beam, "end", beam.end())
                        : null,
                GpuProgramBuilder.build(context, emitter, spawnerOf(emitter).value(), movement),
                !rules.canDeferVisualAttributes() || VisualAttributeStorage.areReadInStep(emitter, compiledColliders),
                VisualAttributeStorage.areDerivable(emitter, spawnerOf(emitter)),
                TravelTracking.isNeeded(emitter, context.project().assets()),
                canShareColumns(emitter));
    }

    /**
     * Forces between particles are solved for one playback at a time, and a plug-in may expect a range to hold nothing
     * but live particles of one.
     */
    private boolean canShareColumns(Emitter emitter) {
        return Stream.<Stream<?>>of(
                        Asset.enabledAmong(forces, emitter.forceFieldIds())
                                .map(force -> force.value().field()),
                        Asset.enabledAmong(motions, emitter.motionBehaviorIds()).map(Asset::value),
                        Asset.enabledAmong(visuals, emitter.visualBehaviorIds()).map(Asset::value))
                .flatMap(modules -> modules)
                .allMatch(module -> ModuleCatalog.isBuiltIn(module) && !(module instanceof NeighborForce));
    }

    private @Nullable CompiledLaunch compileTrigger(Emitter parent, @Nullable EmitterLaunch trigger, int occurrence) {
        return compile(trigger, occurrence, ParentTransforms.OUTERMOST, parent);
    }

    /** Returns null if the launch's emitter cannot play. */
    @Nullable
    CompiledLaunch compile(EmitterLaunch launch, int occurrence, ParentTransforms parents) {
        return compile(launch, occurrence, parents, null);
    }

    private @Nullable CompiledLaunch compile(
            @Nullable EmitterLaunch launch, int occurrence, ParentTransforms parents, @Nullable Emitter triggeredBy) {
        Integer index = launch == null ? null : emitterIndices.get(launch.emitterDescriptorId());
        if (launch == null || index == null) {
            return null;
        }
        CompiledLaunch unchanged = reusable.launch(launches.size(), launch, parents);
        if (unchanged != null) {
            launches.add(unchanged);
            return unchanged;
        }
        Emitter emitter = playable.get(index).value();
        KernelResources resources = new KernelResources(context);
        launches.add(new CompiledLaunch(
                launches.size(),
                launch,
                index,
                emitter.dialect(),
                triggeredBy != null && triggeredBy.dialect() != emitter.dialect(),
                resources,
                compileMovement(launch.forceFieldIds(), launch.motionBehaviorIds(), resources),
                live(
                        DialectSelector.isConfetti(emitter.dialect()) ? PropertyClaims.NONE : context.claims(),
                        launch.initialMotionState(),
                        "position",
                        launch.initialMotionState().position()),
                CompiledLaunch.rotationOf(launch, emitter.rules()),
                Hashes.combine(Hashes.combine(Hashes.narrow(launch.seed()), launch.emitterDescriptorId()), occurrence)
                        ^ parents.identity(),
                capacityBound.maximum(
                        emitter,
                        patternOf(emitter),
                        spawnerOf(emitter).value(),
                        (pattern, spawner) -> CapacityEstimator.of(pattern, spawner, launch.timeRange())),
                TransformTrack.of(launch.keys()),
                parents));
        return launches.getLast();
    }

    private CompiledMovement compileMovement(
            List<Integer> forceIds, List<Integer> motionIds, KernelResources resources) {
        record Motion(MotionBehavior source, AppliedMotion applied) {}
        List<AppliedForce> applied = resources.compileAssets(
                AssetLibrary.FORCES,
                forces,
                forceIds,
                (force, setup) -> AppliedForce.of(force, setup, context.project()));
        List<Motion> compiled = resources.compileAssets(
                AssetLibrary.MOTIONS,
                motions,
                motionIds,
                (motion, setup) -> new Motion(motion.value(), AppliedMotion.of(motion, setup, context.project())));
        return new CompiledMovement(
                applied,
                compiled.stream().map(Motion::applied).toList(),
                compiled.stream()
                        .filter(motion -> TravelTracking.isTravel(motion.source()))
                        .map(Motion::applied)
                        .toList());
    }

    private @Nullable CompiledRibbon compileRibbon(@Nullable Ribbon ribbon) {
        if (ribbon == null) {
            return null;
        }
        Asset<Linker> linker = linkers.get(ribbon.particleLinkerId());
        Asset<RibbonGenerator> generator = ribbonGenerators.get(ribbon.ribbonGeneratorId());
        return linker == null || generator == null
                ? null
                : CompiledRibbon.of(ribbon, linker, generator, new KernelResources(context));
    }

    /** The occurrence numbers give different random streams to different triggers that start the same emitter. */
    private CompiledEmitter.SubEmitters compileSubEmitters(Emitter emitter) {
        SubEmitterTriggers triggers = emitter.spawnTriggerDescriptor();
        if (triggers == null) {
            return CompiledEmitter.SubEmitters.NONE;
        }
        boolean collides = emitter.rules().hasCollisions();
        SubEmitterTriggers.Periodic periodic = triggers.periodicEmitterSpawnContext();
        return new CompiledEmitter.SubEmitters(
                Integer.toUnsignedLong(triggers.maximumRecursionDepth()),
                compileTrigger(emitter, triggers.spawnEmitterSpawnContext(), 0),
                compileTrigger(emitter, triggers.deathEmitterSpawnContext(), 1),
                compileTrigger(emitter, collides ? triggers.collisionEmitterSpawnContext() : null, 2),
                compileTrigger(emitter, collides ? triggers.arrivalEmitterSpawnContext() : null, 4),
                compileTrigger(emitter, periodic == null ? null : periodic.emitterSpawnContext(), 3),
                periodic == null ? 0 : periodic.interval());
    }

    private static LiveVector live(PropertyClaims claims, Record owner, String key, Vec3 value) {
        return LiveVector.of(claims, owner, key, value.x(), value.y(), value.z());
    }

    private EmissionPattern patternOf(Emitter emitter) {
        return Objects.requireNonNull(patterns.get(emitter.emissionPatternId())).value();
    }

    private CompiledSpawner compileSpawner(Emitter emitter, KernelResources resources) {
        Asset<Spawner> spawner = spawnerOf(emitter);
        boolean planar = context.project().plane() != null && emitter.rules().spawnsInPlane();
        SpawnShape authored = spawner.value().spawnShape();
        SpawnShape shape = planar ? PlanarSpawning.flattened(authored) : authored;
        if (authored != null && !authored.equals(shape)) {
            context.claims().compileIn(authored);
        }
        CompiledSpawner compiledSpawner = CompiledSpawner.of(spawner, shape, emitter.rules(), resources);
        return planar ? PlanarSpawning.of(compiledSpawner, shape) : compiledSpawner;
    }

    private Asset<Spawner> spawnerOf(Emitter emitter) {
        return Objects.requireNonNull(spawners.get(emitter.particleSpawnerId()));
    }

    private static @Nullable CurveMultiplier compileCurve(
            @Nullable Curve curve, String key, KernelResources resources) {
        return curve == null ? null : CurveMultiplier.of(curve, resources.setup(key, 0));
    }
}
