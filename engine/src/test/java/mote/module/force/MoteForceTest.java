package mote.module.force;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import mote.base.math.AttributeTypes;
import mote.kernel.schema.ValueType;
import mote.model.project.Force;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.spi.ForceField;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoteForceTest {
    private static final double STEP = 1.0 / 60;
    private static final Vec3 START = new Vec3(1.5f, 0.25f, -0.5f);
    private static final Vec3 VELOCITY = new Vec3(3, 6, 2);

    static Stream<Arguments> everyForceInEveryMode() {
        return ModuleCatalog.builtIn().variants(new ValueType.Family(ForceField.class, null)).stream()
                .filter(variant -> variant.type() != SpringToTarget.class)
                .flatMap(variant -> Stream.of(Force.Mode.values()).map(mode -> Arguments.of(variant.name(), mode)));
    }

    /**
     * One step, which is a second long so that a force which aims at a velocity gives the same vector in every mode.
     * That vector is taken from the accelerating mode, which the recorded cases and the tests below pin down.
     */
    @ParameterizedTest
    @MethodSource("everyForceInEveryMode")
    void everyForceAppliesInEveryMode(String type, Force.Mode mode) {
        Vec3 push = minus(probe(type, Force.Mode.ACCELERATION).velocity(), VELOCITY);
        ParticleState particle = probe(type, mode);
        Vec3 gained = minus(particle.velocity(), VELOCITY);
        Vec3 displaced = minus(minus(particle.position(), START), VELOCITY);

        assertThat(push.length()).isGreaterThan(0.005f);
        if (mode == Force.Mode.IMPULSE
                && Set.of("Flocking", "ParticleCollision").contains(type)) {
            assertThat(gained.length())
                    .as("nobody was there before the first step to be a neighbour")
                    .isZero();
        } else if (mode == Force.Mode.IMPULSE && type.equals("Turbulence")) {
            assertThat(gained.length()).as("another direction, drawn at spawn").isCloseTo(push.length(), within(1e-4f));
        } else {
            Vec3 expected = mode == Force.Mode.VELOCITY ? Vec3.ZERO : push;
            ParticleState.assertNear(gained, expected.x(), expected.y(), expected.z(), 1e-3);
            ParticleState.assertNear(displaced, push.x(), push.y(), push.z(), 1e-3);
        }
    }

    /** A spring is fitted to the step in each mode in another way, so one vector does not serve for all three. */
    @ParameterizedTest
    @CsvSource({"Acceleration, -0.1935", "Impulse, -12", "Velocity, 0"})
    void aSpringAppliesInEveryMode(String mode, double speed) {
        ParticleState particle = ParticleState.only(TestProject.singleEmitter()
                .initial("position", "[3, 0, 0]")
                .force("type: 'FollowTarget', responseTime: 1, applyMode: '" + mode + "'")
                .after(1));

        assertThat((double) particle.velocity().x()).isCloseTo(speed, within(1e-4));
        assertThat(particle.x()).isCloseTo(3 + (speed == 0 ? -12 : speed) * STEP, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({"Acceleration, 6, 6.05", "Impulse, 3, 6", "Velocity, 0, 6"})
    void oneDirectionalForceIsGravityALaunchOrAConveyor(String mode, double speed, double distance) {
        ParticleState particle = ParticleState.only(TestProject.singleEmitter()
                .force("type: 'Directional', direction: [1, 0, 0], strength: 3, applyMode: '" + mode + "'")
                .after(120));

        // Taking the new velocity for a whole step adds a·t·h/2 to a·t²/2.
        assertThat((double) particle.velocity().x()).isCloseTo(speed, within(1e-4));
        assertThat(particle.x()).isCloseTo(distance, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 8, 5000})
    void dragDecaysExponentiallyHoweverStrong(double strength) {
        ParticleState particle = ParticleState.only(TestProject.singleEmitter()
                .initial("linearVelocity", "[10, 0, 0]")
                .force("type: 'Drag', strength: " + strength)
                .after(30));

        assertThat((double) particle.velocity().x()).isCloseTo(10 * Math.exp(-strength / 2), within(1e-4));
    }

    @Test
    void aSpeedLimitHoldsAtBothEnds() {
        assertThat(ParticleState.only(TestProject.singleEmitter()
                                .force("type: 'Directional'")
                                .force("type: 'SpeedLimit', maximum: 2")
                                .after(90))
                        .velocity()
                        .y())
                .isCloseTo(-2, within(1e-5f));
        ParticleState.assertNear(
                ParticleState.only(TestProject.singleEmitter()
                                .initial("linearVelocity", "[0.3, 0.4, 0]")
                                .force("type: 'SpeedLimit', minimum: 2")
                                .after(5))
                        .velocity(),
                1.2,
                1.6,
                0,
                1e-5);
    }

    @Test
    void anOrbitKeepsItsRadiusAndItsPeriod() {
        ParticleState particle = ParticleState.only(TestProject.singleEmitter()
                .initial("position", "[4, 0, 0]")
                .initial("linearVelocity", "[5, 1, 5]")
                .force("type: 'Revolve', origin: [1, 0, 0], speed: 3")
                .after(3000));

        ParticleState.assertNear(particle.position(), 1 + 3 * Math.cos(150), 50, -3 * Math.sin(150), 0.01);
    }

    @Test
    void aBlastReachesEachParticleWhenItsFrontDoes() {
        Simulation simulation = TestProject.singleEmitter()
                .burst(200)
                .initial("position", "{type: 'Random', minimum: [2, 0, 0], maximum: [20, 0, 0]}")
                .with("speedOverLife: {keys: [{value: 0}]}")
                .force("type: 'Blast', delay: 0.5, speed: 10, thickness: 1, strength: 30")
                .after(90);

        // The integral of (1 − x²)² across the shell is 16/15, and the shell takes a tenth of a second for each metre.
        assertThat(ParticleState.of(simulation))
                .filteredOn(p -> p.x() < 9)
                .isNotEmpty()
                .allSatisfy(p -> ParticleState.assertNear(p.velocity(), 3.2, 0, 0, 0.01));
        assertThat(ParticleState.of(simulation))
                .filteredOn(p -> p.x() > 11)
                .isNotEmpty()
                .allMatch(p -> p.velocity().length() == 0);
    }

    @Test
    void curlNoiseIsSmoothAndHasNoDivergence() {
        String noise = "frequency: 0.8, octaves: 3, scroll: [0, 0, 0]";
        for (Vec3 point :
                List.of(new Vec3(0.3f, 0.2f, 0.1f), new Vec3(-4.1f, 2.6f, 7.3f), new Vec3(11.2f, -0.9f, 3.3f))) {
            double divergence = 0;
            double shear = 0;
            for (int axis = 0; axis < 3; axis++) {
                Vec3 nudge = new Vec3(axis == 0 ? 0.002f : 0, axis == 1 ? 0.002f : 0, axis == 2 ? 0.002f : 0);
                Vec3 slope = minus(curlAt(minus(point, nudge.times(-1)), noise), curlAt(minus(point, nudge), noise))
                        .times(250);
                divergence += AttributeTypes.VECTOR.pack(slope)[axis];
                shear += slope.length();
            }
            assertThat(shear).isBetween(0.5, 60.0);
            assertThat(Math.abs(divergence)).isLessThan(shear / 200);
        }
    }

    @Test
    void curlNoiseScalesWithFrequencyAndDriftsWithScroll() {
        Vec3 still = curlAt(new Vec3(1, 2, 3), "frequency: 1, scroll: [0, 0, 0]");

        ParticleState.assertNear(
                curlAt(new Vec3(2, 4, 6), "frequency: 0.5, scroll: [0, 0, 0]"), still.x(), still.y(), still.z(), 1e-4);
        ParticleState.assertNear(
                curlAt(new Vec3(1, 3, 3), "frequency: 1, scroll: [0, 60, 0]"), still.x(), still.y(), still.z(), 1e-4);
        assertThat(curlAt(new Vec3(1, 2, 3), "frequency: 1, scroll: [0, 0, 0], octaves: 1"))
                .isNotEqualTo(still);
    }

    @Test
    void gatherEndsAtTheSpawnPosition() {
        Simulation simulation = TestProject.singleEmitter()
                .burst(100)
                .initial("lifetime", "2")
                .initial("position", "[1, 2, 3]")
                .motion("type: 'Gather', distance: 5")
                .after(1);

        assertThat(ParticleState.of(simulation).stream()
                        .mapToDouble(p -> minus(p.position(), new Vec3(1, 2, 3)).length())
                        .max()
                        .orElseThrow())
                .isBetween(4.0, 5.0);
        assertThat(ParticleState.of(Fixtures.run(simulation, 60)))
                .allSatisfy(p -> ParticleState.assertNear(p.position(), 1, 2, 3, 1e-6));
    }

    private static Vec3 curlAt(Vec3 point, String keys) {
        return ParticleState.only(TestProject.singleEmitter()
                        .initial("position", list(point))
                        .force("type: 'CurlNoise', strength: 1, " + keys)
                        .after(1))
                .velocity()
                .times((float) (1 / STEP));
    }

    /** The second particle, a little way off, is there to be a neighbour. */
    private static ParticleState probe(String type, Force.Mode mode) {
        String keys = Map.of(
                        "Seek",
                        ", arrivalRadius: 0",
                        "CurlNoise",
                        ", scroll: [0, 0, 0]",
                        "Blast",
                        ", speed: 0, thickness: 3")
                .getOrDefault(type, "");
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .burst(2)
                .initial("position", "{type: 'Linear', from: " + list(START) + ", to: [1.6, 0.25, -0.5]}")
                .initial("linearVelocity", list(VELOCITY))
                .force("type: '" + type + "', applyMode: '" + mode + "'" + keys);
        emitter.owner().root("stepsPerSecond: 1");
        return ParticleState.of(emitter.after(1)).getFirst();
    }

    private static String list(Vec3 vector) {
        return Arrays.toString(AttributeTypes.VECTOR.pack(vector));
    }

    private static Vec3 minus(Vec3 a, Vec3 b) {
        return new Vec3(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
    }
}
