package mote.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import mote.collision.Collider;
import mote.curve.Curve;
import mote.curve.Factor;
import mote.math.Hashes;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Force;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Ribbon;
import mote.project.Spawner;
import mote.project.Triggers;
import mote.spi.EmissionPattern;
import mote.spi.Linker;
import mote.spi.MotionBehavior;
import mote.spi.RibbonGenerator;
import mote.spi.VisualBehavior;
import mote.visual.Repainting;
import org.jspecify.annotations.Nullable;

/** Resolves one project's references, and compiles what they lead to. */
final class Compiler {
    private final Supplies supplies;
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

    Compiler(Supplies supplies) {
        this.supplies = supplies;
        Library library = supplies.project().assets();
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

    /** All that have been compiled, by index. */
    List<CompiledLaunch> launches() {
        return List.copyOf(launches);
    }

    private boolean isPlayable(Asset<Emitter> emitter) {
        return emitter.enabled()
                && spawners.containsKey(emitter.value().particleSpawnerId())
                && patterns.containsKey(emitter.value().emissionPatternId());
    }

    private CompiledEmitter compile(int index, Asset<Emitter> asset) {
        Emitter emitter = asset.value();
        boolean isMote = emitter.dialect() == Dialect.MOTE;
        Needs needs = new Needs(supplies);
        List<Obstacle> obstacles = needs.compileAll(
                Library.COLLIDERS,
                colliders,
                emitter.colliderIds(),
                (collider, _) -> new Obstacle(collider, collider.solid().surface()));
        return new CompiledEmitter(
                index,
                asset.id(),
                emitter,
                needs,
                patternOf(emitter).compile(needs.setup(Library.PATTERNS, emitter.emissionPatternId())),
                spawningOf(emitter, needs),
                movement(emitter.forceFieldIds(), emitter.motionBehaviorIds(), needs),
                needs.compileAll(
                        Library.VISUALS,
                        visuals,
                        emitter.visualBehaviorIds(),
                        (visual, setup) -> isMote && visual instanceof Repainting
                                ? new Tinting(visual.compile(setup))
                                : visual.compile(setup)),
                linking(emitter.ribbonConfiguration()),
                children(emitter.spawnTriggerDescriptor(), isMote),
                obstacles,
                factor(emitter.speedOverLife(), "speedOverLife", needs),
                factor(emitter.spinOverLife(), "spinOverLife", needs),
                Translator.translate(supplies, emitter, spawnerOf(emitter).value()),
                !isMote || Guises.areReadInStep(emitter, obstacles),
                Guises.followFromSeed(emitter, spawnerOf(emitter)));
    }

    private @Nullable CompiledLaunch compile(@Nullable Launch trigger, int twin) {
        return compile(trigger, twin, Placing.OUTERMOST);
    }

    /** Null if its emitter cannot play. */
    @Nullable
    CompiledLaunch compile(@Nullable Launch launch, int twin, Placing placing) {
        Integer index = launch == null ? null : emitterIndices.get(launch.emitterDescriptorId());
        if (launch == null || index == null) {
            return null;
        }
        Emitter emitter = playable.get(index).value();
        Needs needs = new Needs(supplies);
        launches.add(new CompiledLaunch(
                launches.size(),
                launch,
                index,
                emitter.dialect(),
                needs,
                movement(launch.forceFieldIds(), launch.motionBehaviorIds(), needs),
                CompiledLaunch.rotationOf(launch, emitter.dialect()),
                Hashes.fold(Hashes.fold(Hashes.narrow(launch.seed()), launch.emitterDescriptorId()), twin)
                        ^ placing.identity(),
                Headroom.of(patternOf(emitter), spawnerOf(emitter).value(), launch.timeRange()),
                Journey.of(launch.keys()),
                placing));
        return launches.getLast();
    }

    private Movement movement(List<Integer> forceIds, List<Integer> motionIds, Needs needs) {
        return new Movement(
                needs.compileAll(Library.FORCES, forces, forceIds, AppliedForce::of),
                needs.compileAll(Library.MOTIONS, motions, motionIds, MotionBehavior::compile));
    }

    private @Nullable Linking linking(@Nullable Ribbon ribbon) {
        if (ribbon == null) {
            return null;
        }
        Asset<Linker> linker = linkers.get(ribbon.particleLinkerId());
        Asset<RibbonGenerator> generator = ribbonGenerators.get(ribbon.ribbonGeneratorId());
        return linker == null || generator == null ? null : Linking.of(ribbon, linker, generator, new Needs(supplies));
    }

    /** The numbers keep apart the randomness of different triggers that start the same emitter. */
    private CompiledEmitter.Children children(@Nullable Triggers triggers, boolean isMote) {
        if (triggers == null) {
            return CompiledEmitter.Children.NONE;
        }
        Triggers.Periodic periodic = triggers.periodicEmitterSpawnContext();
        return new CompiledEmitter.Children(
                Integer.toUnsignedLong(triggers.maximumRecursionDepth()),
                compile(triggers.spawnEmitterSpawnContext(), 0),
                compile(triggers.deathEmitterSpawnContext(), 1),
                compile(isMote ? triggers.collisionEmitterSpawnContext() : null, 2),
                compile(isMote ? triggers.arrivalEmitterSpawnContext() : null, 4),
                compile(periodic == null ? null : periodic.emitterSpawnContext(), 3),
                periodic == null ? 0 : periodic.interval());
    }

    private EmissionPattern patternOf(Emitter emitter) {
        return Objects.requireNonNull(patterns.get(emitter.emissionPatternId())).value();
    }

    private Spawning spawningOf(Emitter emitter, Needs needs) {
        Asset<Spawner> spawner = spawnerOf(emitter);
        Spawning spawning = Spawning.of(spawner, emitter.dialect(), needs);
        return supplies.project().plane() != null && emitter.dialect() == Dialect.MOTE
                ? Flattening.of(spawning, spawner.value().spawnShape())
                : spawning;
    }

    private Asset<Spawner> spawnerOf(Emitter emitter) {
        return Objects.requireNonNull(spawners.get(emitter.particleSpawnerId()));
    }

    private static @Nullable Factor factor(@Nullable Curve curve, String key, Needs needs) {
        return curve == null ? null : Factor.of(curve, needs.setup(key, 0));
    }
}
