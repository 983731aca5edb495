package mote.simulation.compile;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.model.project.Asset;
import mote.model.project.AssetGraph;
import mote.model.project.AssetId;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.model.project.SimulationMode;

/**
 * The assets that each emitter and each launch is compiled or drawn from, by index.
 *
 * @param all those and the effects
 * @param inShaders those of emitters that ask for the GPU, whose shaders cannot read live values. Their patterns run on
 *     the CPU.
 */
record AssetUsage(List<Set<AssetId>> byEmitter, List<Set<AssetId>> byLaunch, Set<AssetId> all, Set<AssetId> inShaders) {
    static final AssetUsage NONE = new AssetUsage(List.of(), List.of(), Set.of(), Set.of());

    /** The lists whose disabled entries are not compiled. */
    private static final Set<String> OPTIONAL =
            Set.of(AssetLibrary.FORCES, AssetLibrary.MOTIONS, AssetLibrary.VISUALS, AssetLibrary.COLLIDERS);

    static AssetUsage of(Project project, List<CompiledEmitter> emitters, List<CompiledLaunch> launches) {
        AssetGraph graph = new AssetGraph(Schema.of(List.of()).root(project));
        List<Set<AssetId>> byEmitter = emitters.stream()
                .map(emitter -> graph.reachableFrom(
                        List.of(new AssetId(AssetLibrary.EMITTERS, emitter.id())),
                        asset -> !asset.list().equals(AssetLibrary.EMITTERS) && isCompiled(asset, graph)))
                .toList();
        List<Set<AssetId>> byLaunch = launches.stream()
                .map(launch -> assetsOf(launch, emitters.get(launch.emitter()).source())
                        .filter(asset -> isCompiled(asset, graph))
                        .collect(Collectors.toSet()))
                .toList();
        Set<AssetId> all = new HashSet<>(graph.effects());
        Stream.concat(byEmitter.stream(), byLaunch.stream()).forEach(all::addAll);
        Set<AssetId> inShaders = emitters.stream()
                .filter(emitter -> emitter.gpuProgram().requestedMode() != SimulationMode.CPU)
                .flatMap(emitter -> byEmitter.get(emitter.index()).stream())
                .filter(asset -> !asset.list().equals(AssetLibrary.PATTERNS))
                .collect(Collectors.toSet());
        return new AssetUsage(byEmitter, byLaunch, all, inShaders);
    }

    /** A launch's capacity is estimated from its emitter's pattern and spawner. */
    private static Stream<AssetId> assetsOf(CompiledLaunch launch, Emitter emitter) {
        return Stream.of(
                        launch.source().forceFieldIds().stream().map(id -> new AssetId(AssetLibrary.FORCES, id)),
                        launch.source().motionBehaviorIds().stream().map(id -> new AssetId(AssetLibrary.MOTIONS, id)),
                        Stream.of(
                                new AssetId(AssetLibrary.PATTERNS, emitter.emissionPatternId()),
                                new AssetId(AssetLibrary.SPAWNERS, emitter.particleSpawnerId())))
                .flatMap(ids -> ids);
    }

    private static boolean isCompiled(AssetId id, AssetGraph graph) {
        return !OPTIONAL.contains(id.list())
                || (graph.nodeOf(id).map(Node::value).orElse(null) instanceof Asset<?> asset && asset.enabled());
    }
}
