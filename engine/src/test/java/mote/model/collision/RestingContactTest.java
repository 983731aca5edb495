package mote.model.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import mote.simulation.Simulation;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RestingContactTest {
    @ParameterizedTest
    @CsvSource({"2, 0.2", "2, 0", "3, 0.2", "4, 0.2", "4, 0", "6, 0.2"})
    void aParticleAtRestBetweenWallsHitsNothing(int walls, double friction) {
        for (int stepsPerSecond : new int[] {20, 60, 240}) {
            for (int degrees : new int[] {4, 10, 20, 45, 70, 120}) {
                TestProject.EmitterBuilder ball = between(walls, degrees, friction)
                        .initial("position", "[0.002, 0.2, 0]")
                        .force("type: 'Directional', strength: 9.81")
                        .with("spawnTriggerDescriptor: {collisionEmitterSpawnContext: {emitterDescriptorId: 1}}");
                ball.owner()
                        .root("stepsPerSecond: " + stepsPerSecond)
                        .emitter(1)
                        .launched(null);
                Simulation simulation = ball.after(6 * stepsPerSecond);
                int hits = ParticleState.of(simulation, 1).size();
                Fixtures.run(simulation, 2 * stepsPerSecond);

                assertThat(ParticleState.of(simulation, 1).size())
                        .as("%d degrees at %d steps a second", degrees, stepsPerSecond)
                        .isPositive()
                        .isEqualTo(hits);
                assertThat(ParticleState.only(simulation).velocity().length())
                        .as("%d degrees at %d steps a second", degrees, stepsPerSecond)
                        .isLessThan(0.25f);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 20, 60})
    void aParticleSlidesFreelyAlongAGroove(int degrees) {
        ParticleState particle = ParticleState.only(between(2, degrees, 0)
                .initial("linearVelocity", "[0, 0, 2]")
                .force("type: 'Directional', strength: 9.81")
                .after(120));

        assertThat(particle.z()).isCloseTo(4, withinPercentage(1));
    }

    /** Planes that meet at the origin, and open upward by an angle. */
    private static TestProject.EmitterBuilder between(int walls, int degrees, double friction) {
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter();
        for (int wall = 0; wall < walls; wall++) {
            double azimuth = Math.TAU * wall / walls;
            emitter.collider("type: 'Plane', friction: %s, normal: [%s, %s, %s]"
                    .formatted(
                            friction, Math.cos(azimuth), Math.tan(Math.toRadians(degrees / 2.0)), Math.sin(azimuth)));
        }
        return emitter;
    }
}
