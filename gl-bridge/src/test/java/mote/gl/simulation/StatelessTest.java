package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mote.simulation.Simulation;
import mote.simulation.gpu.StatelessSpawnLog;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;

class StatelessTest extends CpuGpuComparison {
    private static TestProject.EmitterBuilder weather() {
        return spray("Stateless")
                .force("type: 'Directional', direction: [0, -1, 0], strength: 9")
                .force("type: 'Drag', strength: 1.5, wind: [3, 0, 1]")
                .force("type: 'Directional', direction: [1, 0, 0], strength: 1, applyMode: 'Velocity'")
                .force("type: 'Repulsion', strength: 1, applyMode: 'Impulse'")
                .initial("angularVelocity", "[0, 0, 2]")
                .motion("type: 'Oscillation'")
                .visual("type: 'FadeOut'");
    }

    /**
     * Stepping is wrong in proportion to the step, so halving the step must halve the difference from the closed form.
     */
    @Test
    void itAgreesWithTheCpuWithinTheErrorOfStepping() {
        double coarse = worstDifference(weather().owner(), 60);
        double fine = worstDifference(weather().owner().root("stepsPerSecond: 240"), 240);

        // A step's worth of the greatest acceleration, for a second.
        assertThat(coarse).isLessThan(15.0 / 60);
        assertThat(fine / coarse).isBetween(0.2, 0.3);
    }

    @Test
    void withoutForcesItAgreesOutright() {
        assertThat(worstDifference(
                        spray("Stateless")
                                .launched("timeRange: {duration: 0.4, loop: true, prewarm: 0.5}, initialMotionState:"
                                        + " {linearVelocity: [2, 0, 1]}")
                                .owner(),
                        60))
                .isLessThan(1e-3);
    }

    @Test
    void anHourOfRainIsOneBatchAndNeverRepeats() {
        TestProject rig = weather().launched("timeRange: {duration: 4000}").owner();
        Simulation simulation = Fixtures.run(onGpu(rig), 600);
        List<Float> early =
                read(simulation, rig).stream().map(ReadBackParticle::lifetime).toList();
        Fixtures.run(simulation, 216_000);

        assertThat(((StatelessSpawnLog) simulation.spawnLogs().getFirst()).batchCount())
                .isLessThanOrEqualTo(2);
        assertThat(read(simulation, rig).stream().map(ReadBackParticle::lifetime))
                .hasSizeBetween(200, 240)
                .doesNotContainAnyElementsOf(early);
    }

    @Test
    void aWrappedVolumeStaysAroundTheCamera() {
        TestProject rig = weather()
                .shape("type: 'Box', size: [100, 1, 100]")
                .with("wrap: [6, 0, 8]")
                .owner();

        assertThat(read(Fixtures.run(onGpu(rig), 60), rig))
                .hasSizeGreaterThan(100)
                .allSatisfy(drop -> {
                    assertThat(drop.position().x())
                            .isCloseTo(VIEWPOINT.position().x(), within(3.001f));
                    assertThat(drop.position().z())
                            .isCloseTo(VIEWPOINT.position().z(), within(4.001f));
                });
    }
}
