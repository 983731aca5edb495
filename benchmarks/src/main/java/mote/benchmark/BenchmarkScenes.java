package mote.benchmark;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.asset.LoadedAssets;
import mote.model.format.DefaultValues;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;

/** The effects in {@code benchmarks/scenes}, and variations on them. */
final class BenchmarkScenes {
    private static final ProjectFormat FORMAT = new ProjectFormat(ModuleCatalog.builtIn());

    private BenchmarkScenes() {}

    /** A relative path starts at that folder. */
    static Project read(String file) {
        try {
            return FORMAT.read(Path.of("benchmarks/scenes").resolve(file)).project();
        } catch (UnreadableProjectException e) {
            throw new IllegalStateException(e.diagnostic().toString(), e);
        }
    }

    /** With the value at an address under {@code assets} replaced by one in terse JSON. */
    static Project with(Project project, String address, String terse) {
        Node node = ModuleCatalog.builtIn()
                .root(project)
                .find(JsonPath.parse("assets/" + address))
                .orElseThrow();
        return node.replace(
                terse.equals("null") ? null : new DefaultValues(ModuleCatalog.builtIn()).parse(terse, node.type()),
                Project.class);
    }

    static String textOf(Project project) {
        return FORMAT.write(project);
    }

    /** Its first effect plays this many copies of its first emitter. */
    static Project withEmitters(Project project, int count) {
        Emitter emitter =
                project.assets().particleEmitterDescriptors().getFirst().value();
        Project copied = ModuleCatalog.builtIn()
                .root(project)
                .find(JsonPath.parse("assets/particleEmitterDescriptors"))
                .orElseThrow()
                .replace(
                        IntStream.range(0, count)
                                .mapToObj(id -> Asset.of(id, "", emitter))
                                .toList(),
                        Project.class);
        return with(
                copied,
                "particleEffectDescriptors/0/emitterSpawnContexts",
                IntStream.range(0, count)
                        .mapToObj(id -> "{emitterDescriptorId: " + id + ", timeRange: {duration: 3600}}")
                        .collect(Collectors.joining(",", "[", "]")));
    }

    static Project inMoteDialect(Project project) {
        return with(project, "particleEmitterDescriptors/0/dialect", "'mote'");
    }

    /** Its first effect, some steps in. */
    static Simulation after(int steps, Project project, WorkerPool workers) {
        Simulation simulation = new Simulation(project, LoadedAssets.NONE, workers);
        simulation.play(0, 0);
        for (int step = 0; step < steps; step++) {
            simulation.step();
        }
        return simulation;
    }
}
