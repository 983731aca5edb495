package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EventOptionsTest {
    @TempDir
    private Path folder;

    private Path file;

    /** Each launch spawns 30 particles a second, which live for 10. */
    @BeforeEach
    void writeALoopAHitAndAnOutro() throws IOException {
        file = TestEffects.writeMote(
                folder,
                TestEffects.EMITTER + "dialect = 'mote'",
                TestEffects.SPAWNER + "lifetimeAttributeGenerator = {type: 'Constant', value: 10}",
                """
    assets/particleEffectDescriptors/0/emitterSpawnContexts = [
     {emitterDescriptorId: 0, timeRange: {untilStopped: true}},
     {emitterDescriptorId: 0, timeRange: {duration: 0.2, startOn: 'Trigger', trigger: 'hit'}},
     {emitterDescriptorId: 0, timeRange: {duration: 0.1, startOn: 'Stop'}}]\
    """);
    }

    @ParameterizedTest
    @CsvSource({
        "--threads 1, 60",
        "--stop-at 1, 33",
        "--trigger hit@0 --trigger hit@.5, 72",
        "--stop-at 1 --trigger hit@1.5, 33"
    })
    void aTraceStopsAndTriggersAtTheTimesGiven(String options, int particles) {
        assertThat(trace(options).succeeded().out()).contains("\"count\":" + particles + ",");
    }

    @ParameterizedTest
    @CsvSource({
        "--trigger hti@1, 1, no trigger hti; it has hit",
        "--trigger hit, 2, a name and a time",
        "--stop-at NaN, 2, a time in seconds",
        "--trigger hit@-1, 2, a time in seconds"
    })
    void aMistakeIsNamed(String options, int status, String message) {
        CommandResult result = trace(options);
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).contains(message);
    }

    private CommandResult trace(String options) {
        return CommandResult.of(Stream.concat(Stream.of("trace", file, "--steps", 120), Stream.of(options.split(" ")))
                .toArray());
    }
}
