package mote.model.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import mote.validation.Validator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * Whatever is done to a valid file, it gives an effect or a diagnostic. {@code -Dmote.test.mutations=N} tries N of each
 * seed.
 */
class MutationTest {
    private static final int MUTATIONS = Integer.getInteger("mote.test.mutations", 1);
    private static final int STEPS = 3;

    /** A step with more particles takes too long for this test. The limits have their own tests. */
    private static final int MAX_PARTICLES = 20_000;

    private static final List<String> ORIGINALS = Stream.concat(
                    Stream.of("behaviours", "emission", "forces", "generators", "shapes")
                            .map(name -> read(Path.of("../docs/traces", name + ".mote"))),
                    Stream.of(Fixtures.text("trigger-all-three.json")))
            .toList();

    private static final List<Json> ODD_VALUES = ((Json.Items) Fixtures.json("""
        [null, true, 0, -1, 0.5, 3, 1e-40, -1e39, 1e999, 4294967296, '', 'mote', 'acme:Gone', '../..', '~value/0', [], {}, [[]],
         [null], [0, 0], [0, 0, 0], {'': 0}, {type: 'Constant'}, {type: 'RandomSet', values: []}, {id: 0}]
        """)).items();

    @Property(tries = 150, seed = "1", shrinking = ShrinkingMode.OFF)
    void damagedBytes(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int round = 0; round < MUTATIONS; round++) {
            byte[] file = any(ORIGINALS, random).getBytes(StandardCharsets.UTF_8);
            int at = random.nextInt(file.length);
            int length = random.nextInt(Math.min(40, file.length - at));
            switch (random.nextInt(4)) {
                case 0 -> file = Arrays.copyOf(file, at);
                case 1 -> file[at] = (byte) random.nextInt();
                case 2 -> Arrays.fill(file, at, at + length, (byte) ' ');
                default -> System.arraycopy(file, at, file, random.nextInt(file.length - length), length);
            }
            assertEffectOrDiagnostic(file);
        }
    }

    @Property(tries = 80, seed = "2", shrinking = ShrinkingMode.OFF)
    void valuesInTheWrongPlace(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int round = 0; round < MUTATIONS; round++) {
            Json original = Fixtures.json(any(ORIGINALS, random));
            List<Json> values = valuesIn(original).toList();
            Json target = any(values, random);
            Json replacement = switch (random.nextInt(3)) {
                case 0 -> any(ODD_VALUES, random);
                case 1 -> any(values, random);
                default ->
                    any(
                            Stream.concat(ODD_VALUES.stream(), values.stream().limit(100))
                                    .filter(target.getClass()::isInstance)
                                    .toList(),
                            random);
            };
            assertEffectOrDiagnostic(
                    JsonWriter.print(replace(original, target, replacement)).getBytes(StandardCharsets.UTF_8));
        }
    }

    private static void assertEffectOrDiagnostic(byte[] file) {
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            try {
                ParsedProject source = Fixtures.FORMAT.read("f", file).requireUndamaged();
                Project project = source.project();
                List<Problem> problems = new ArrayList<>(source.problems());
                problems.addAll(new Validator(ModuleCatalog.builtIn()).check(project, LoadedAssets.NONE));
                assertThat(source.diagnose(problems, TargetRuntime.CONFETTI))
                        .allMatch(diagnostic -> diagnostic.position() != null);
                assertThat(Fixtures.read(Fixtures.FORMAT.write(project)).isDamaged())
                        .isFalse();
                play(project);
            } catch (UnreadableProjectException refusal) {
                assertThat(refusal.getMessage()).matches("f:\\d+:\\d+: error: .+");
            }
        });
    }

    /** Plays a project even if it has errors, as the editor does. */
    private static void play(Project project) {
        Simulation simulation = new Simulation(project, LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        project.assets().particleEffectDescriptors().forEach(effect -> simulation.play(effect.id(), 0));
        for (int step = 0; step < STEPS && simulation.particleCount() < MAX_PARTICLES; step++) {
            simulation.step();
        }
        new ElementListBuilder(simulation).fill(new ElementList(), Viewpoint.of(project), _ -> true);
    }

    private static Stream<Json> valuesIn(Json json) {
        Collection<Json> parts = json instanceof Json.Items(List<Json> items)
                ? items
                : Json.Members.of(json).members().values();
        return Stream.concat(Stream.of(json), parts.stream().flatMap(MutationTest::valuesIn));
    }

    @SuppressWarnings("ReferenceEquality") // One occurrence is meant, not every equal value.
    private static Json replace(Json json, Json target, Json replacement) {
        if (json == target) {
            return replacement;
        } else if (json instanceof Json.Members(Map<String, Json> members)) {
            Map<String, Json> changed = new LinkedHashMap<>(members);
            changed.replaceAll((_, value) -> replace(value, target, replacement));
            return new Json.Members(changed);
        }
        return json instanceof Json.Items(List<Json> items)
                ? new Json.Items(items.stream()
                        .map(item -> replace(item, target, replacement))
                        .toList())
                : json;
    }

    private static <T> T any(List<T> options, SplittableRandom random) {
        return options.get(random.nextInt(options.size()));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
