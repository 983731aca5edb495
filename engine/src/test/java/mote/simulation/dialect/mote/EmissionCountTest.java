package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;

import mote.simulation.Simulation;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmissionCountTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'ConstantRate', rate: 1 | 1 | 1",
                "'ConstantRate', rate: 10 | 0.7 | 7",
                "'ConstantRate', rate: 0.7 | 10 | 7",
                "'ConstantRate', rate: 2.5 | 1 | 2",
                "'ConstantRate', rate: 30000 | 0.9 | 27000",
                "'RandomRate', minimumRate: 5, maximumRate: 5 | 1 | 5",
                "'RateOverDistance', perSecond: 5 | 1.4 | 7",
                "'LinearRate', initialRate: 60, finalRate: 0, transitionDuration: 1 | 2 | 30",
                "'LinearRate', initialRate: 0, finalRate: 20, transitionDuration: 0.7 | 1 | 13",
                "'RateCurve', rate: 20 | 0.7 | 7",
                "'PeriodicBurst', count: 1, interval: 0.1 | 1 | 10",
                "'PeriodicBurst', count: 1, interval: 0.7 | 2.1 | 3",
                "'PeriodicBurst', count: 1, interval: 0.3 | 0.91 | 4",
                "'FixedBurst', count: 1, burstCount: 4, interval: 0.3 | 0.9 | 4",
                "'LinearBurst', count: 1, initialInterval: 0.3, finalInterval: 0.3 | 0.9 | 3",
                "'LinearBurst', count: 1, initialInterval: 1, finalInterval: 0.25, transitionDuration: 1 | 2 | 7",
                "'BurstList', bursts: [{time: 0.7, count: 1}, {time: 0.701, count: 5}] | 0.7 | 1"
            })
    void theCountIsTheSameAtAnyStepRateAndDelay(String pattern, double duration, int expected) {
        for (int stepsPerSecond : new int[] {7, 30, 60, 144, 1000}) {
            for (double delay : new double[] {0, 0.1, 0.123}) {
                TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                        .emits("type: " + pattern)
                        .launched("timeRange: {spawnTime: " + delay + ", duration: " + duration + "}");
                emitter.owner().root("stepsPerSecond: " + stepsPerSecond);

                assertThat(emitter.after((int) ((duration + 0.5) * stepsPerSecond))
                                .particleCount())
                        .as("%d steps a second, after %s s", stepsPerSecond, delay)
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'PeriodicBurst', count: 1, interval: 0.6 | 1.2 | 60 | 500",
                "'PeriodicBurst', count: 1, interval: 0.3 | 0.3 | 50 | 1000",
                "'PeriodicBurst', count: 1, interval: 0.1 | 0.3 | 90 | 3000",
                "'FixedBurst', count: 1, burstCount: 9, interval: 0.2 | 0.6 | 60 | 1500",
                "'LinearBurst', count: 1, initialInterval: 0.3, finalInterval: 0.3 | 0.6 | 60 | 1000",
                "'BurstList', bursts: [{count: 1}, {time: 0.3, count: 1}] | 0.3 | 60 | 1000"
            })
    void aLoopNeverDoublesOrDropsABurst(String pattern, double cycle, int stepsPerSecond, int inFiveMinutes) {
        Simulation simulation = TestProject.singleEmitter()
                .emits("type: " + pattern)
                .initial("lifetime", "0.05")
                .launched("timeRange: {loop: true, duration: " + cycle + "}")
                .owner()
                .root("stepsPerSecond: " + stepsPerSecond)
                .play();
        long bursts = 0;
        long most = 0;
        for (int step = 0; step < 300 * stepsPerSecond - 1; step++) {
            long before = simulation.particleCount();
            simulation.step();
            bursts += Math.max(simulation.particleCount() - before, 0);
            most = Math.max(most, simulation.particleCount());
        }

        assertThat(most).isOne();
        assertThat(bursts).isEqualTo(inFiveMinutes);
    }
}
