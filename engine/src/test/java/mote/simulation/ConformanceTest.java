package mote.simulation;

import static mote.testing.Fixtures.at;
import static mote.testing.Fixtures.items;
import static mote.testing.Fixtures.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Stream;
import mote.base.json.Json;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.model.asset.LoadedAssets;
import mote.model.format.ParsedProject;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import mote.testing.Statistics;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays every recorded case and compares it with what the real Confetti runtime produced. */
class ConformanceTest {
    private static final double TOLERANCE = 1e-4;
    private static final List<String> NOISY = List.of("position", "velocity");

    static Stream<Named<Json>> cases() {
        return ((Json.Items) Fixtures.json(Fixtures.text("index.json")))
                .items().stream().map(entry -> Named.of(nameOf(entry), entry));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void playsAsConfettiDid(Json entry) {
        Simulation simulation =
                new Simulation(Fixtures.recorded(nameOf(entry)), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        simulation.setParameter("mouseCursor", 3, 2, 0);
        simulation.play((int) number(at(entry, "effect")), 0);

        for (Json recorded : items(Fixtures.json(Fixtures.text(nameOf(entry) + ".trace.json")), "frames")) {
            Fixtures.run(simulation, (int) (number(at(recorded, "step")) - (double) simulation.steps()));
            Json played = Fixtures.json(TraceWriter.frame(simulation, 1));
            if (at(entry, "match").equals(new Json.Text("exact"))) {
                assertHolds(recorded, played, "step " + simulation.steps(), TOLERANCE);
            } else {
                assertHolds(withoutNoise(recorded), played, "step " + simulation.steps(), TOLERANCE);
                assertSameDistribution(items(recorded, "particles"), items(played, "particles"));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void exportsWithTheSameValuesEvenAfterBeingSaved(Json entry) {
        String original = Fixtures.text(nameOf(entry) + ".json");
        ParsedProject source = Fixtures.read(original);
        ParsedProject saved = Fixtures.read(Fixtures.FORMAT.write(source.project()));
        String exported = Fixtures.FORMAT.writeFor(TargetRuntime.CONFETTI, saved.project());

        assertThat(source.problems()).noneMatch(problem -> problem.severity(TargetRuntime.CONFETTI) == Severity.ERROR);
        assertThat(saved.project()).isEqualTo(source.project());
        assertHolds(Fixtures.json(original), Fixtures.json(exported), "export", 0);
        assertThat(Fixtures.read(exported).project()).isEqualTo(source.project());
    }

    private static String nameOf(Json entry) {
        return ((Json.Text) at(entry, "name")).value();
    }

    /** Every value of the expected is in the actual. The tolerance is relative above 1 and absolute below. */
    private static void assertHolds(Json expected, Json actual, String where, double tolerance) {
        if (expected instanceof Json.Members object && actual instanceof Json.Members other) {
            object.members().forEach((key, value) -> assertHolds(value, other.get(key), where + "." + key, tolerance));
        } else if (expected instanceof Json.Items(List<Json> list) && actual instanceof Json.Items(List<Json> other)) {
            assertThat(other.size()).as("length of %s", where).isEqualTo(list.size());
            for (int i = 0; i < list.size(); i++) {
                assertHolds(list.get(i), other.get(i), where + "[" + i + "]", tolerance);
            }
        } else if (expected instanceof Json.Numeral && actual instanceof Json.Numeral) {
            assertThat(number(actual))
                    .as(where)
                    .isCloseTo(number(expected), within(tolerance * Math.max(1, Math.abs(number(expected)))));
        } else {
            assertThat(actual).as(where).isEqualTo(expected);
        }
    }

    private static Json withoutNoise(Json frame) {
        List<Json> steady = items(frame, "particles").stream()
                .<Json>map(particle ->
                        ((Json.Members) particle).without(NOISY.get(0)).without(NOISY.get(1)))
                .toList();
        return ((Json.Members) frame).with("particles", new Json.Items(steady));
    }

    private static void assertSameDistribution(List<Json> recorded, List<Json> played) {
        for (String field : NOISY) {
            for (int axis = 0; axis < 3; axis++) {
                Statistics expected = sample(recorded, field, axis);
                Statistics actual = sample(played, field, axis);
                assertThat(actual.mean())
                        .isCloseTo(
                                expected.mean(),
                                within(6 * expected.deviation() / Math.sqrt(recorded.size()) + TOLERANCE));
                assertThat(actual.deviation())
                        .isCloseTo(expected.deviation(), within(0.2 * expected.deviation() + TOLERANCE));
            }
        }
    }

    private static Statistics sample(List<Json> particles, String field, int axis) {
        return Statistics.of(particles.stream()
                .mapToDouble(particle -> number(items(particle, field).get(axis)))
                .toArray());
    }
}
