package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.simulation.Simulation;
import mote.simulation.gpu.StatelessSpawnLog;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

        assertThat(((StatelessSpawnLog) simulation.contents().spawnLogs().getFirst()).batchCount())
                .isLessThanOrEqualTo(2);
        assertThat(read(simulation, rig).stream().map(ReadBackParticle::lifetime))
                .hasSizeBetween(200, 240)
                .doesNotContainAnyElementsOf(early);
    }

    /** A moving emitter records a batch in every step. Each particle covers the one before, or lies under it. */
    @ParameterizedTest
    @ValueSource(strings = {"YoungestOnTop", "OldestOnTop"})
    void moreBatchesThanATextureBufferHoldsAreAllDrawnInOrder(String sort) {
        TestProject rig = TestProject.singleEmitter()
                .with("simulation: 'Stateless', shading: {sort: '" + sort + "'}")
                .emits("type: 'ConstantRate', rate: 60")
                .initial("lifetime", "100")
                .initial("scale", "[2, 2, 2]")
                .initial("color", "{type: 'OverEmitterLife', from: [1, 0, 0, 1], to: [0, 1, 0, 1]}")
                .launched(
                        "timeRange: {duration: 80}, initialMotionState: {position: [0, 1, 0], linearVelocity: [0.001, 0, 0]}")
                .owner();
        Simulation simulation = Fixtures.run(onGpu(rig), 4800);
        FrameSettings settings = new FrameSettings(32, 32, 1, VIEWPOINT, PostProcessing.PLAIN, ViewBackground.BLACK);
        RgbaImage image = renderer.renderImage(listOf(simulation, rig), settings);

        assertThat(((StatelessSpawnLog) simulation.contents().spawnLogs().getFirst()).batchCount())
                .isGreaterThan(BatchPage.CAPACITY);
        assertThat(read(simulation, rig).stream().map(ReadBackParticle::age))
                .hasSize(4800)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(image.channel(16, 16, sort.equals("OldestOnTop") ? 0 : 1)).isEqualTo(255);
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
