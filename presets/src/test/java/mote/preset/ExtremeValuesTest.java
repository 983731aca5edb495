package mote.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mote.base.cache.TableCache;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.validation.Validator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An artist passes through absurd values while dragging a number. The presets between them have nearly every kind. */
class ExtremeValuesTest {
    private static final int ROUNDS = 12;
    private static final List<Float> NUMBERS = List.of(0f, -1f, 1e-30f, -1e30f, 360f, Float.POSITIVE_INFINITY);
    private static final List<Integer> COUNTS = List.of(0, 1, 3, -1);
    /** Large values for these only ask for more particles, which the budgets answer, slowly. */
    private static final Pattern AMOUNTS = Pattern.compile(".*(emissionPatterns|prewarm|interval).*");

    static List<String> names() {
        return Presets.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void noValueMakesPlayingDrawingOrCheckingFail(String name) {
        Schema schema = ModuleCatalog.builtIn();
        Project preset = ParsedPresets.project(name);
        List<JsonPath> numbers = new ArrayList<>();
        collect(schema.root(preset).child("assets").orElseThrow(), numbers);
        SplittableRandom random = new SplittableRandom(name.hashCode());
        Project cold = withoutPrewarming(preset, numbers);
        ElementList list = new ElementList();

        for (int round = 0; round < ROUNDS; round++) {
            Project project = cold;
            List<String> changes = new ArrayList<>();
            for (int change = 0; change < 1 + numbers.size() / 40; change++) {
                Node node = schema.root(project)
                        .find(numbers.get(random.nextInt(numbers.size())))
                        .orElseThrow();
                List<?> values = node.value() instanceof Float ? NUMBERS : COUNTS;
                Object value = values.get(random.nextInt(values.size()));
                if (value.equals(0f)
                        || !AMOUNTS.matcher(node.address().toString()).matches()) {
                    project = node.replace(value, Project.class);
                    changes.add(node.address() + " = " + value);
                }
            }
            Project odd = project;
            assertThatCode(() -> exercise(odd, list)).as("%s", changes).doesNotThrowAnyException();
            assertThat(IntStream.range(0, list.size()).allMatch(i -> Float.isFinite(list.array()[i])))
                    .as("%s", changes)
                    .isTrue();
        }
    }

    private static void exercise(Project project, ElementList list) {
        new Validator(ModuleCatalog.builtIn()).check(project, LoadedAssets.NONE);
        Simulation simulation = new Simulation(
                project,
                LoadedAssets.NONE,
                WorkerPool.SINGLE_THREADED,
                new TableCache(),
                new GpuCapabilities(true, true, GpuCapabilities.MAX_PARTICLES));
        simulation.keepPreviousStep();
        simulation
                .play(project.assets().particleEffectDescriptors().getFirst().id(), 0)
                .seek(11.5 * project.exactStep());
        new ElementListBuilder(simulation).fill(list, Viewpoint.of(project), _ -> true);
    }

    private static Project withoutPrewarming(Project project, List<JsonPath> numbers) {
        Project cold = project;
        for (JsonPath address :
                numbers.stream().filter(each -> each.last().equals("prewarm")).toList()) {
            cold = ModuleCatalog.builtIn()
                    .root(cold)
                    .find(address)
                    .orElseThrow()
                    .replace(0f, Project.class);
        }
        return cold;
    }

    private static void collect(Node node, List<JsonPath> numbers) {
        if (node.value() instanceof Float || node.value() instanceof Integer) {
            numbers.add(node.address());
        }
        node.children().forEach(child -> collect(child, numbers));
    }
}
