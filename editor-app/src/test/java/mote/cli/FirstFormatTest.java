package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.problem.TargetRuntime;
import mote.simulation.Simulation;
import mote.simulation.TraceWriter;
import mote.simulation.particle.WorkerPool;
import org.junit.jupiter.api.Test;

/**
 * Every release must open this file of format 1 and play it as the first did. Neither it nor its trace is ever made
 * again: if this fails, so do users' files.
 */
class FirstFormatTest {
    private static final Path FOLDER = Path.of("src/test/resources/format-1");
    private static final InputProject INPUT = InputProject.read(
            CommandResult.SERVICES, FOLDER.resolve("everything.mote").toString(), TargetRuntime.MOTE);

    /** Relative above 1, and absolute below. */
    static final double TOLERANCE = 1e-4;

    @Test
    void itOpensWithEveryKeyUnderstoodAndEveryFileFound() {
        assertThat(INPUT.source().problems()).isEmpty();
        assertThat(INPUT.assets().missing()).isEmpty();
    }

    @Test
    void aSaveKeepsEveryValue() throws Exception {
        // Only the version and the bindings' paths are written differently since.
        String expected = new String(INPUT.source().text(), StandardCharsets.UTF_8)
                .replace("\"mote\": 1", "\"mote\": 2")
                .replace("\"emitterSpawnContexts/", "\"emitterSpawnContexts/#");

        assertHolds(
                JsonSyntax.STRICT.parse(expected),
                JsonSyntax.STRICT.parse(CommandResult.SERVICES.format().write(INPUT.project())),
                "",
                0);
    }

    @Test
    void everyEffectPlaysAsItDid() throws Exception {
        List<Json> traces = ((Json.Items)
                        JsonSyntax.STRICT.parse(Files.readString(FOLDER.resolve("everything.trace.json"))))
                .items();
        assertThat(traces).hasSameSizeAs(INPUT.project().assets().particleEffectDescriptors());

        for (Json trace : traces) {
            Json frame = Json.Members.of(trace).get("frame");
            Simulation simulation = new Simulation(INPUT.project(), INPUT.assets(), WorkerPool.SINGLE_THREADED);
            simulation.play(count(trace, "effect"), 0);
            while (simulation.steps() < count(frame, "step")) {
                simulation.step();
            }

            assertHolds(
                    frame,
                    JsonSyntax.STRICT.parse(TraceWriter.frame(simulation, count(trace, "every"))),
                    "effect " + count(trace, "effect"),
                    TOLERANCE);
        }
    }

    /** A later release may write more keys. */
    static void assertHolds(Json expected, Json actual, String where, double tolerance) {
        if (expected instanceof Json.Members object && actual instanceof Json.Members other) {
            object.members().forEach((key, value) -> assertHolds(value, other.get(key), where + "/" + key, tolerance));
        } else if (expected instanceof Json.Items(List<Json> list) && actual instanceof Json.Items(List<Json> other)) {
            assertThat(other.size()).as(where).isEqualTo(list.size());
            IntStream.range(0, list.size())
                    .forEach(i -> assertHolds(list.get(i), other.get(i), where + "/" + i, tolerance));
        } else if (expected instanceof Json.Numeral number && actual instanceof Json.Numeral other) {
            assertThat(other.value())
                    .as(where)
                    .isCloseTo(number.value(), within(tolerance * Math.max(1, Math.abs(number.value()))));
        } else {
            assertThat(actual).as(where).isEqualTo(expected);
        }
    }

    private static int count(Json object, String key) {
        return (int) ((Json.Numeral) Json.Members.of(object).get(key)).value();
    }
}
