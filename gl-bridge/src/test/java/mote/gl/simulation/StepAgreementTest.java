package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shaders agree with the CPU where a step is hardest to get right. */
class StepAgreementTest extends CpuGpuComparison {
    private static final String RISING = ", strengthOverLife: {keys: [{time: 0, value: 0}, {time: 1, value: 4}]}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'Wind', drag: 80",
                "'Drag', strength: 100",
                "'FollowTarget', responseTime: 0.05, dampingRatio: 3",
                "'FollowTarget', responseTime: 0.2, dampingRatio: 0.4"
            })
    void aStrongForceAgrees(String force) {
        assertThat(worstDifference(spray("Gpu").force("type: " + force + RISING).owner(), 60))
                .isLessThan(1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gpu", "Stateless"})
    void aFastSpinAgrees(String mode) {
        assertThat(worstDifference(
                        spray(mode).initial("angularVelocity", "[20, 0, 60]").owner(), 60))
                .isLessThan(1e-3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'Hemisphere'",
                "'Torus', fill: 'Surface'",
                "'RandomCone', length: 2",
                "'RandomCone', fill: 'Surface'",
                "'Box', fill: 'Surface'"
            })
    void aFlattenedShapeAgrees(String shape) {
        TestProject rig = spray("Stateless")
                .shape("type: " + shape)
                .initial("linearVelocity", "{type: 'AlongNormal'}")
                .owner()
                .root("plane: {}");

        assertThat(worstDifference(rig, 20)).isLessThan(1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gpu", "Stateless"})
    void theTravelVelocityAgrees(String mode) {
        TestProject rig = spray(mode)
                .force("type: 'Directional', strength: 3, applyMode: 'Velocity'")
                .motion("type: 'Circle'")
                .motion("type: 'Gather', distance: 1")
                .visual("type: 'SizeBySpeed'")
                .owner();

        assertThat(worstDifference(rig, 60)).isLessThan(1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gpu", "Stateless"})
    void aSlowDriftKeepsItsSpeedFarFromTheOrigin(String mode) {
        TestProject rig = TestProject.singleEmitter()
                .with("simulation: '" + mode + "'")
                .initial("position", "[10000, 0, 0]")
                .initial("linearVelocity", "[0.02, 0, 0]")
                .owner();

        assertThat(read(Fixtures.run(onGpu(rig), 300), rig)
                        .getFirst()
                        .position()
                        .x())
                .isBetween(10000.096f, 10000.104f);
    }

    @Test
    void aParticleComesToRestInAGroove() {
        TestProject rig = TestProject.singleEmitter()
                .with("simulation: 'Gpu'")
                .initial("position", "[0.02, 1, 0]")
                .force("type: 'Directional'")
                .collider("type: 'Plane', normal: [1, 0.09, 0]")
                .collider("type: 'Plane', normal: [-1, 0.09, 0]")
                .owner();

        assertThat(read(Fixtures.run(onGpu(rig), 240), rig)
                        .getFirst()
                        .velocity()
                        .length())
                .isLessThan(0.01f);
    }
}
