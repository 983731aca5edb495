package mote.model.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import mote.simulation.Simulation;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class DialectRulesTest {
    private static final EmitterLaunch.TimeRange TIMING = EmitterLaunch.TimeRange.once(0.5f, 1);
    private static final String TIMING_JSON = "timeRange: {spawnTime: 0.5, duration: 1}";

    /** Starting and triggering each take effect in the next step. */
    private static final double THREE_STEPS = 3.01 / 60;

    @ParameterizedTest
    @CsvSource({"MOTE, false", "MOTE, true", "CONFETTI, false", "CONFETTI, true"})
    void aLaunchEmitsWhenItsRulesSay(Dialect dialect, boolean triggered) {
        TestProject project = new TestProject();
        project.emitter(0)
                .dialect(dialect.toString())
                .emits("type: 'ConstantRate', rate: 600")
                .launched(triggered ? null : TIMING_JSON);
        project.emitter(1)
                .with("spawnTriggerDescriptor: {spawnEmitterSpawnContext: {emitterDescriptorId: 0, " + TIMING_JSON
                        + "}}")
                .launched(triggered ? "timeRange: {}" : null);

        List<Double> times = spawnTimes(project.play());
        double start = dialect.rules().start(TIMING, triggered);

        assertThat(times.getFirst()).isCloseTo(start, within(THREE_STEPS));
        assertThat(times.getLast()).isCloseTo(start + dialect.rules().length(TIMING), within(THREE_STEPS));
    }

    @ParameterizedTest
    @EnumSource
    void theDurationForALengthGivesThatLength(Dialect dialect) {
        float duration = (float) dialect.rules().durationFor(0.25, 2);

        assertThat(dialect.rules().length(EmitterLaunch.TimeRange.once(2, duration)))
                .isEqualTo(0.25);
    }

    /** Returns the time of each step, of the first three seconds, in which emitter 0 gained particles. */
    private static List<Double> spawnTimes(Simulation simulation) {
        List<Double> times = new ArrayList<>();
        for (int before = 0; simulation.time() < 3; ) {
            simulation.step();
            int count = simulation.contents().particlesByEmitter().getOrDefault(0, 0);
            if (count > before) {
                times.add((double) simulation.time());
            }
            before = count;
        }
        return times;
    }
}
