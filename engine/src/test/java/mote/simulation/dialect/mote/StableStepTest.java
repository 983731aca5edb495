package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mote.simulation.Simulation;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StableStepTest {
    @ParameterizedTest
    @ValueSource(ints = {5, 60, 500})
    void quadraticDragFollowsItsLaw(int stepsPerSecond) {
        ParticleState particle = ParticleState.only(at(stepsPerSecond)
                .initial("linearVelocity", "[150, 0, 0]")
                .force("type: 'QuadraticDrag', strength: 0.5")
                .after(stepsPerSecond));

        ParticleState.assertNear(particle.velocity(), 150 / (1 + 0.5 * 150), 0, 0, 1e-4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'Wind', strength: 0, drag: 50",
                "'QuadraticDrag', strength: 1, applyMode: 'Impulse'",
                "'QuadraticDrag', strength: 1, strengthOverLife: {keys: [{value: 5}]}",
                "'LinearDrag', strength: 1, strengthOverLife: {keys: [{value: 200}]}",
                "'Drag', strength: 100, strengthOverLife: {keys: [{value: 4}]}",
                "'SpeedLimit', strengthOverLife: {keys: [{value: 4}]}"
            })
    void whatSlowsAParticleNeverTurnsItBack(String force) {
        Simulation simulation = at(60).initial("linearVelocity", "[200, 0, 0]")
                .force("type: " + force)
                .owner()
                .play();
        float speed = 150;
        for (int step = 0; step < 30; step++) {
            float next =
                    ParticleState.only(Fixtures.run(simulation, 1)).velocity().x();
            assertThat(next).isBetween(-1e-4f, speed + 1e-4f);
            speed = next;
        }
    }

    @ParameterizedTest
    @CsvSource({"10, 1, Acceleration", "30, 1, Acceleration", "60, 3, Acceleration", "60, 1, Velocity"})
    void aStiffDampedSpringArrivesWithoutPassingItsTarget(int stepsPerSecond, double damping, String mode) {
        Simulation simulation = at(stepsPerSecond)
                .initial("position", "[4, 0, 0]")
                .force("type: 'FollowTarget', responseTime: 0.05, dampingRatio: %s, applyMode: '%s'"
                        .formatted(damping, mode))
                .owner()
                .play();
        double x = 4;
        for (int step = 0; step < 2 * stepsPerSecond; step++) {
            double next = ParticleState.only(Fixtures.run(simulation, 1)).x();
            assertThat(next).isBetween(-1e-5, x + 1e-5);
            x = next;
        }
        assertThat(x).isCloseTo(0, within(1e-3));
    }

    @Test
    void anUndampedSpringKeepsItsPeriodAndItsSwing() {
        ParticleState particle = ParticleState.only(at(10).initial("position", "[4, 0, 0]")
                .force("type: 'FollowTarget', dampingRatio: 0, responseTime: " + 1 / Math.PI)
                .after(100));

        assertThat(particle.x()).isCloseTo(4, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"60, 3", "60, 63", "30, 31", "10, 100"})
    void aSpinMakesItsTurnsAtAndBetweenSteps(int stepsPerSecond, double spin) {
        Simulation simulation = at(stepsPerSecond)
                .initial("angularVelocity", "[0, 0, " + 2 * spin + "]")
                .with("spinOverLife: {keys: [{value: 0.5}]}")
                .after(1);
        ParticleStore store = simulation.contents().stores().getFirst();
        store.pool().require(OptionalColumn.PREVIOUS);
        Fixtures.run(simulation, stepsPerSecond - 1);
        ParticleBlock block = store.pool().blocks().getFirst();
        ShownBatch drawn = new ShownBatch();
        SingleParticle particle = new SingleParticle();

        for (float lag : new float[] {0, 0.25f, 0.9f}) {
            double angle = spin * (1 - lag / stepsPerSecond);
            store.load(block, 0, lag, particle);
            drawn.load(store, block, lag);
            assertRoll(particle.rotation[2], particle.rotation[3], angle);
            assertRoll(drawn.rotation.z()[0], drawn.rotation.w()[0], angle);
        }
    }

    @ParameterizedTest
    @CsvSource({"60, 3000", "60, -10000", "1000, 500"})
    void aSlowDriftKeepsItsSpeedFarFromTheOrigin(int stepsPerSecond, float distance) {
        ParticleState particle = ParticleState.only(at(stepsPerSecond)
                .initial("position", "[%s, 0, %<s]".formatted(distance))
                .initial("linearVelocity", "[0.02, 0.02, -0.005]")
                .collider("type: 'Plane', origin: [0, -1, 0]")
                .after(5 * stepsPerSecond));

        ParticleState.assertNear(particle.position(), distance + 0.1, 0.1, distance - 0.025, 4 * Math.ulp(distance));
    }

    private static void assertRoll(float z, float w, double angle) {
        assertThat(Math.IEEEremainder(2 * Math.atan2(z, w) - angle, Math.TAU)).isCloseTo(0, within(1e-4));
    }

    private static TestProject.EmitterBuilder at(int stepsPerSecond) {
        return new TestProject().root("stepsPerSecond: " + stepsPerSecond).emitter(0);
    }
}
