package mote.model.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import mote.simulation.Simulation;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollisionTest {
    private static final String ON_COLLISION =
            "spawnTriggerDescriptor: {collisionEmitterSpawnContext: {emitterDescriptorId: 1}}";

    @Test
    void aBounceMirrorsTheRestOfTheStep() {
        ParticleState particle = ParticleState.only(thrown("[0, 1.01, 0]", "[3, -4, 0]")
                .collider("type: 'Plane', restitution: 0.5, friction: 0")
                .after(60));

        ParticleState.assertNear(particle.velocity(), 3, 2, 0, 1e-5);
        ParticleState.assertNear(particle.position(), 3, 2 * (1 - 1.01 / 4), 0, 1e-3);
    }

    @Test
    void eachBounceIsLowerByTheSquareOfTheRestitution() {
        TestProject.EmitterBuilder ball = thrown("[0, 5, 0]", "[0, 0, 0]")
                .force("type: 'Directional', strength: 10")
                .collider("type: 'Plane', restitution: 0.6");
        ball.owner().root("stepsPerSecond: 1000");

        // It lands after 1 s at 10 m/s, and tops out 0.6 s later.
        assertThat(ParticleState.only(ball.after(1600)).y()).isCloseTo(5 * 0.36, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void frictionStopsASlideWhereCoulombSays(int stepsPerSecond) {
        TestProject.EmitterBuilder puck = thrown("[0, 0, 0]", "[4, 0, 0]")
                .force("type: 'Directional', strength: 10")
                .collider("type: 'Plane', friction: 0.4");
        puck.owner().root("stepsPerSecond: " + stepsPerSecond);
        ParticleState particle = ParticleState.only(puck.after(2 * stepsPerSecond));

        // v² / (2μg), to within one step's travel.
        assertThat(particle.x()).isCloseTo(2, within(4.0 / stepsPerSecond));
        assertThat(particle.y()).isBetween(0.0, 1e-3);
        assertThat(particle.velocity().length()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "type: 'Plane', normal: [-1, 0, 0]",
                "type: 'Sphere', radius: 0.01",
                "type: 'Box', size: [0.001, 1, 1]",
                "type: 'Box', size: [1, 1, 0.001], rotation: [0, 90, 0]"
            })
    void nothingIsTooFastOrTooThin(String solid) {
        ParticleState particle = ParticleState.only(thrown("[-7, 0, 0]", "[3000, 0, 0]")
                .collider(solid + ", restitution: 1")
                .after(1));

        ParticleState.assertNear(particle.velocity(), -3000, 0, 0, 0.5);
        assertThat(particle.x()).isCloseTo(-43, within(0.05));
    }

    @Test
    void aGlancingHitOnASphereFollowsItsNormal() {
        ParticleState particle = ParticleState.only(thrown("[-3, " + Math.sqrt(0.5) + ", 0]", "[5, 0, 0]")
                .collider("type: 'Sphere', restitution: 1, friction: 0")
                .after(60));

        ParticleState.assertNear(particle.velocity(), 0, 5, 0, 1e-3);
    }

    @Test
    void noneEscapesARoomOrEntersWhatStandsInIt() {
        TestProject.EmitterBuilder gas = TestProject.singleEmitter()
                .burst(1000)
                .initial("position", "[0, 1.5, 0]")
                .initial("linearVelocity", "{type: 'Random', minimum: [-300, -300, -300], maximum: [300, 300, 300]}")
                .force("type: 'Directional'")
                .collider("type: 'Sphere', origin: [1, 0, 0], radius: 0.8, restitution: 0.9")
                .collider("type: 'Box', origin: [-1, -1, 0], size: [1, 2, 1], restitution: 0.9");
        for (String wall : List.of("[2, 0, 0]", "[-2, 0, 0]", "[0, 2, 0]", "[0, -2, 0]", "[0, 0, 2]", "[0, 0, -2]")) {
            gas.collider("type: 'Plane', restitution: 0.9, origin: " + wall + ", normal: "
                    + (wall.contains("-") ? wall.replace("-", "") : wall.replace("2", "-2")));
        }
        Simulation simulation = gas.owner().play();

        for (int round = 0; round < 40; round++) {
            assertThat(ParticleState.of(Fixtures.run(simulation, 5)))
                    .hasSize(1000)
                    .allMatch(p -> Math.abs(p.x()) <= 2.001 && Math.abs(p.y()) <= 2.001 && Math.abs(p.z()) <= 2.001)
                    .noneMatch(p -> Math.hypot(p.x() - 1, Math.hypot(p.y(), p.z())) < 0.799)
                    .noneMatch(p -> Math.abs(p.x() + 1) < 0.499 && p.y() < -0.001 && Math.abs(p.z()) < 0.499);
        }
    }

    @Test
    void aStuckParticleStaysWhereItHit() {
        ParticleState particle = ParticleState.only(thrown("[0, 1, 0]", "[2, -2, 0]")
                .initial("scale", "[0.5, 0.5, 0.5]")
                .force("type: 'Directional', direction: [1, -1, 0]")
                .collider("type: 'Plane', response: 'Stick', particleSize: 1")
                .after(120));

        ParticleState.assertNear(particle.position(), 0.75, 0.25, 0, 1e-3);
    }

    @Test
    void aKillingColliderFiresItsTriggerAtThePointOfContact() {
        TestProject.EmitterBuilder drop = thrown("[0, 1, 0]", "[50, -100, 0]")
                .collider("type: 'Plane', response: 'Kill'")
                .with(ON_COLLISION);
        drop.owner().emitter(1).launched(null);
        Simulation simulation = drop.after(5);

        assertThat(ParticleState.of(simulation)).isEmpty();
        assertThat(ParticleState.of(simulation, 1))
                .singleElement()
                .satisfies(splash -> ParticleState.assertNear(splash.position(), 0.5, 0, 0, 1e-3));
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 60, 240})
    void restingFiresNoTriggers(int stepsPerSecond) {
        TestProject.EmitterBuilder ball = thrown("[0, 2, 0]", "[0, 0, 0]")
                .force("type: 'Directional'")
                .collider("type: 'Plane', restitution: 0")
                .with(ON_COLLISION);
        ball.owner().root("stepsPerSecond: " + stepsPerSecond).emitter(1).launched(null);

        assertThat(ParticleState.of(ball.after(5 * stepsPerSecond), 1)).hasSize(1);
    }

    @Test
    void zonesKillByWhereAParticleIs() {
        Function<String, List<ParticleState>> survivors = zone -> ParticleState.of(TestProject.singleEmitter()
                .burst(2000)
                .shape("type: 'Box', size: [4, 0, 0]")
                .collider(zone)
                .after(1));

        assertThat(survivors.apply("type: 'Sphere', response: 'KillInside'"))
                .hasSizeBetween(900, 1100)
                .allMatch(p -> Math.abs(p.x()) >= 1);
        assertThat(survivors.apply("type: 'Box', response: 'KillOutside'"))
                .hasSizeBetween(420, 580)
                .allMatch(p -> Math.abs(p.x()) < 0.5);
        assertThat(survivors.apply("type: 'Plane', normal: [1, 0, 0], response: 'KillInside'"))
                .hasSizeBetween(900, 1100)
                .allMatch(p -> p.x() >= 0);
    }

    private static TestProject.EmitterBuilder thrown(String from, String velocity) {
        return TestProject.singleEmitter().initial("position", from).initial("linearVelocity", velocity);
    }
}
