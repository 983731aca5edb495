package mote.preset;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.format.ProjectFormat;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.compile.CompiledProject;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.spi.ForceField;
import mote.spi.Linker;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PresetsTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();

    /** By when every emitter of every preset must have shown. */
    private static final int MAX_STEPS = 150;

    /** The same for an outro, from the stop. */
    private static final int OUTRO_STEPS = 60;

    static List<String> names() {
        return Presets.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void hasNoProblemsAndEveryEmitterShows(String name) {
        Project project = ParsedPresets.project(name);
        LoadedAssets assets = ParsedPresets.assets(name);
        Simulation simulation = new Simulation(
                project,
                assets,
                WorkerPool.SINGLE_THREADED,
                new TableCache(),
                new GpuCapabilities(true, true, GpuCapabilities.MAX_PARTICLES));
        EffectInstance instance = simulation.play(0, 0);
        Set<Integer> spawning = new HashSet<>();
        int peak = 0;
        for (int step = 0; step < MAX_STEPS + OUTRO_STEPS; step++) {
            if (step == MAX_STEPS / 2) {
                instance.triggers().forEach(instance::trigger);
            } else if (step == MAX_STEPS) {
                instance.stop();
            }
            simulation.step();
            spawning.addAll(simulation.contents().particlesByEmitter().keySet());
            peak = Math.max(peak, simulation.particleCount());
        }

        assertThat(ParsedPresets.source(name).problems()).isEmpty();
        // The mannequin comes with the tools, whose tests check the stage.
        assertThat(new Validator(ModuleCatalog.builtIn()).check(project, assets))
                .filteredOn(problem -> !problem.message().contains("builtin:mannequin"))
                .allMatch(problem -> problem.severity(TargetRuntime.MOTE) == Severity.NONE);
        assertThat(spawning)
                .isEqualTo(Asset.byId(project.assets().particleEmitterDescriptors())
                        .keySet());
        assertThat(simulation.warnings()).isEmpty();
        assertThat(peak).isLessThanOrEqualTo(project.budget().particles());
        assertThat(project.camera()).isNotNull();
        assertThat(project.description()).isNotBlank();
    }

    @ParameterizedTest
    @MethodSource("names")
    void isWrittenAsTheEditorSavesSoThatALaterDefaultCannotChangeIt(String name) {
        assertThat(new ProjectFormat(SCHEMA).write(ParsedPresets.project(name)).lines())
                .containsExactlyElementsOf(new String(Presets.named(name).orElseThrow(), StandardCharsets.UTF_8)
                        .lines()
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("names")
    void whatLastsIsHeldSoThatItDoesNotVanishAtAStop(String name) {
        assertThat(new CompiledProject(ParsedPresets.project(name), ParsedPresets.assets(name), new TableCache())
                        .emitters())
                .allMatch(emitter -> emitter.gpuProgram().lifetimes().longest() < Emitter.ENDLESS_LIFETIME);
    }

    @Test
    void togetherTheyUseEveryFamilyOfModule() {
        List<Object> used = names().stream()
                .flatMap(name -> nodesOf(ParsedPresets.project(name)))
                .<Object>map(Node::value)
                .filter(Objects::nonNull)
                .toList();
        Set<Class<?>> families = new HashSet<>();
        collectFamilies(ValueType.Struct.of(Project.class), families, new HashSet<>());

        assertThat(families)
                .contains(ForceField.class, Linker.class)
                .allSatisfy(family -> assertThat(used.stream().anyMatch(family::isInstance))
                        .as("%s", family)
                        .isTrue());
    }

    @Test
    void eachHasAThumbnailAndTogetherTheyAreSmall() {
        assertThat(names().stream()
                        .mapToInt(name -> Presets.thumbnail(name).orElseThrow().length)
                        .sum())
                .isLessThan(5 << 20);
    }

    private static Stream<Node> nodesOf(Record record) {
        List<Node> nodes = new ArrayList<>();
        SCHEMA.root(record).walk(nodes::add);
        return nodes.stream();
    }

    private static void collectFamilies(ValueType type, Set<Class<?>> families, Set<ValueType> seen) {
        if (seen.add(type)) {
            switch (type) {
                case ValueType.Struct struct ->
                    struct.fields().forEach(field -> collectFamilies(field.type(), families, seen));
                case ValueType.Family family -> {
                    families.add(family.type());
                    SCHEMA.variants(family)
                            .forEach(variant ->
                                    variant.fields().forEach(field -> collectFamilies(field.type(), families, seen)));
                }
                case ValueType.ListOf list -> collectFamilies(list.element(), families, seen);
                case ValueType.Maybe maybe -> collectFamilies(maybe.present(), families, seen);
                default -> {}
            }
        }
    }

    @Test
    void aNameThatIsNotListedFindsNothing() {
        assertThat(Presets.named("../preset/campfire")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("names")
    void eachKeyAndStopIsOneLineOfItsFile(String name) {
        String saved = new ProjectFormat(ModuleCatalog.builtIn()).write(ParsedPresets.project(name));

        assertThat(saved.lines().filter(line -> line.contains("\"time\": ")))
                .allMatch(line -> line.matches(" *\\{.*},?"));
    }
}
