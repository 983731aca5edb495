package mote.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Force;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.project.Ribbon;
import mote.project.Spawner;
import mote.project.Triggers;
import mote.spi.EmissionPattern;
import mote.spi.Linker;
import mote.spi.MotionBehavior;
import mote.spi.RibbonGenerator;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/** A whole project, compiled. It never changes, so any number of simulations can share one. */
public final class Program {
    private final Project project;
    private final Map<Integer, Asset<Force>> forces;
    private final Map<Integer, Asset<MotionBehavior>> motions;
    private final Map<Integer, Asset<VisualBehavior>> visuals;
    private final Map<Integer, Asset<Spawner>> spawners;
    private final Map<Integer, Asset<EmissionPattern>> patterns;
    private final Map<Integer, Asset<Linker>> linkers;
    private final Map<Integer, Asset<RibbonGenerator>> ribbonGenerators;

    private final List<String> parameters = new ArrayList<>();
    private final Map<Integer, Integer> emitterIndices = new HashMap<>();
    private final List<CompiledEmitter> emitters;
    private final Map<Integer, List<CompiledLaunch>> effects = new HashMap<>();

    public Program(Project project) {
        this.project = project;
        Library library = project.assets();
        forces = Asset.byId(library.forceFields());
        motions = Asset.byId(library.motionBehaviors());
        visuals = Asset.byId(library.visualBehaviors());
        spawners = Asset.byId(library.particleSpawners());
        patterns = Asset.byId(library.emissionPatterns());
        linkers = Asset.byId(library.particleLinkers());
        ribbonGenerators = Asset.byId(library.ribbonGenerators());

        List<Asset<Emitter>> playable = Asset.byId(library.particleEmitterDescriptors()).values().stream()
                .filter(this::isPlayable)
                .toList();
        playable.forEach(emitter -> emitterIndices.put(emitter.id(), emitterIndices.size()));
        emitters = IntStream.range(0, playable.size())
                .mapToObj(index -> compile(index, playable.get(index)))
                .toList();
        for (Asset<Effect> effect : library.particleEffectDescriptors()) {
            effects.put(
                    effect.id(),
                    effect.value().emitterSpawnContexts().stream()
                            .map(this::compile)
                            .filter(Objects::nonNull)
                            .toList());
        }
    }

    public Project project() {
        return project;
    }

    public List<CompiledEmitter> emitters() {
        return emitters;
    }

    /** Empty if there is no effect with this id. */
    public Optional<List<CompiledLaunch>> effect(int id) {
        return Optional.ofNullable(effects.get(id));
    }

    /** The names that kernels read. A parameter's handle is its index here. */
    public List<String> parameters() {
        return Collections.unmodifiableList(parameters);
    }

    private boolean isPlayable(Asset<Emitter> emitter) {
        return emitter.enabled()
                && spawners.containsKey(emitter.value().particleSpawnerId())
                && patterns.containsKey(emitter.value().emissionPatternId());
    }

    private CompiledEmitter compile(int index, Asset<Emitter> asset) {
        Emitter emitter = asset.value();
        Needs needs = new Needs(parameters);
        Asset<EmissionPattern> pattern = Objects.requireNonNull(patterns.get(emitter.emissionPatternId()));
        return new CompiledEmitter(
                index,
                asset.id(),
                emitter,
                needs,
                pattern.value().compile(needs.setup(Library.PATTERNS, pattern.id())),
                Spawning.of(Objects.requireNonNull(spawners.get(emitter.particleSpawnerId())), needs),
                movement(emitter.forceFieldIds(), emitter.motionBehaviorIds(), needs),
                needs.compileAll(Library.VISUALS, visuals, emitter.visualBehaviorIds(), VisualBehavior::compile),
                linking(emitter.ribbonConfiguration()),
                children(emitter.spawnTriggerDescriptor()));
    }

    private @Nullable CompiledLaunch compile(@Nullable Launch launch) {
        Integer emitter = launch == null ? null : emitterIndices.get(launch.emitterDescriptorId());
        if (launch == null || emitter == null) {
            return null;
        }
        Needs needs = new Needs(parameters);
        return new CompiledLaunch(
                launch,
                emitter,
                needs,
                movement(launch.forceFieldIds(), launch.motionBehaviorIds(), needs),
                CompiledLaunch.rotationOf(launch));
    }

    private Movement movement(List<Integer> forceIds, List<Integer> motionIds, Needs needs) {
        return new Movement(
                needs.compileAll(
                        Library.FORCES,
                        forces,
                        forceIds,
                        (force, setup) -> force.field().compile(setup)),
                needs.compileAll(Library.MOTIONS, motions, motionIds, MotionBehavior::compile));
    }

    private @Nullable Linking linking(@Nullable Ribbon ribbon) {
        if (ribbon == null) {
            return null;
        }
        Asset<Linker> linker = linkers.get(ribbon.particleLinkerId());
        Asset<RibbonGenerator> generator = ribbonGenerators.get(ribbon.ribbonGeneratorId());
        return linker == null || generator == null
                ? null
                : Linking.of(ribbon, linker, generator, new Needs(parameters));
    }

    private CompiledEmitter.Children children(@Nullable Triggers triggers) {
        if (triggers == null) {
            return CompiledEmitter.Children.NONE;
        }
        Triggers.Periodic periodic = triggers.periodicEmitterSpawnContext();
        return new CompiledEmitter.Children(
                Integer.toUnsignedLong(triggers.maximumRecursionDepth()),
                compile(triggers.spawnEmitterSpawnContext()),
                compile(triggers.deathEmitterSpawnContext()),
                compile(periodic == null ? null : periodic.emitterSpawnContext()),
                periodic == null ? 0 : periodic.interval());
    }
}
