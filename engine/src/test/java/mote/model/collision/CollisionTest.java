package mote.model.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import mote.simulation.Simulation;
import mote.testing.Fixtures;
import mote.testing.Rig;
import mote.testing.Seen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollisionTest {
    private static final String ON_COLLISION =
            "spawnTriggerDescriptor: {collisionEmitterSpawnContext: {emitterDescriptorId: 1}}";

    @Test
    void aBounceMirrorsTheRestOfTheStep() {
        Seen seen = Seen.only(thrown("[0, 1.01, 0]", "[3, -4, 0]")
                .collider("type: 'Plane', restitution: 0.5, friction: 0")
                .after(60));

        Seen.assertNear(seen.velocity(), 3, 2, 0, 1e-5);
        Seen.assertNear(seen.position(), 3, 2 * (1 - 1.01 / 4), 0, 1e-3);
    }

    @Test
    void eachBounceIsLowerByTheSquareOfTheRestitution() {
        Rig.Draft ball = thrown("[0, 5, 0]", "[0, 0, 0]")
                .force("type: 'Directional', strength: 10")
                .collider("type: 'Plane', restitution: 0.6");
        ball.rig().root("stepsPerSecond: 1000");

        // It lands after 1 s at 10 m/s, and tops out 0.6 s later.
        assertThat(Seen.only(ball.after(1600)).y()).isCloseTo(5 * 0.36, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void frictionStopsASlideWhereCoulombSays(int stepsPerSecond) {
        Rig.Draft puck = thrown("[0, 0, 0]", "[4, 0, 0]")
                .force("type: 'Directional', strength: 10")
                .collider("type: 'Plane', friction: 0.4");
        puck.rig().root("stepsPerSecond: " + stepsPerSecond);
        Seen seen = Seen.only(puck.after(2 * stepsPerSecond));

        // v² / (2μg), to within one step's travel.
        assertThat(seen.x()).isCloseTo(2, within(4.0 / stepsPerSecond));
        assertThat(seen.y()).isBetween(0.0, 1e-3);
        assertThat(seen.velocity().length()).isZero();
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
        Seen seen = Seen.only(thrown("[-7, 0, 0]", "[3000, 0, 0]")
                .collider(solid + ", restitution: 1")
                .after(1));

        Seen.assertNear(seen.velocity(), -3000, 0, 0, 0.5);
        assertThat(seen.x()).isCloseTo(-43, within(0.05));
    }

    @Test
    void aGlancingBlowOnASphereFollowsItsNormal() {
        Seen seen = Seen.only(thrown("[-3, " + Math.sqrt(0.5) + ", 0]", "[5, 0, 0]")
                .collider("type: 'Sphere', restitution: 1, friction: 0")
                .after(60));

        Seen.assertNear(seen.velocity(), 0, 5, 0, 1e-3);
    }

    @Test
    void noneEscapesARoomOrEntersWhatStandsInIt() {
        Rig.Draft gas = Rig.lone()
                .burst(1000)
                .born("position", "[0, 1.5, 0]")
                .born("linearVelocity", "{type: 'Random', minimum: [-300, -300, -300], maximum: [300, 300, 300]}")
                .force("type: 'Directional'")
                .collider("type: 'Sphere', origin: [1, 0, 0], radius: 0.8, restitution: 0.9")
                .collider("type: 'Box', origin: [-1, -1, 0], size: [1, 2, 1], restitution: 0.9");
        for (String wall : List.of("[2, 0, 0]", "[-2, 0, 0]", "[0, 2, 0]", "[0, -2, 0]", "[0, 0, 2]", "[0, 0, -2]")) {
            gas.collider("type: 'Plane', restitution: 0.9, origin: " + wall + ", normal: "
                    + (wall.contains("-") ? wall.replace("-", "") : wall.replace("2", "-2")));
        }
        Simulation simulation = gas.rig().play();

        for (int round = 0; round < 40; round++) {
            assertThat(Seen.of(Fixtures.run(simulation, 5)))
                    .hasSize(1000)
                    .allMatch(p -> Math.abs(p.x()) <= 2.001 && Math.abs(p.y()) <= 2.001 && Math.abs(p.z()) <= 2.001)
                    .noneMatch(p -> Math.hypot(p.x() - 1, Math.hypot(p.y(), p.z())) < 0.799)
                    .noneMatch(p -> Math.abs(p.x() + 1) < 0.499 && p.y() < -0.001 && Math.abs(p.z()) < 0.499);
        }
    }

    @Test
    void aStuckParticleStaysWhereItStruck() {
        Seen seen = Seen.only(thrown("[0, 1, 0]", "[2, -2, 0]")
                .born("scale", "[0.5, 0.5, 0.5]")
                .force("type: 'Directional', direction: [1, -1, 0]")
                .collider("type: 'Plane', response: 'Stick', particleSize: 1")
                .after(120));

        Seen.assertNear(seen.position(), 0.75, 0.25, 0, 1e-3);
    }

    @Test
    void aKillingColliderFiresItsTriggerAtThePointOfContact() {
        Rig.Draft drop = thrown("[0, 1, 0]", "[50, -100, 0]")
                .collider("type: 'Plane', response: 'Kill'")
                .with(ON_COLLISION);
        drop.rig().emitter(1).launched(null);
        Simulation simulation = drop.after(5);

        assertThat(Seen.of(simulation)).isEmpty();
        assertThat(Seen.of(simulation, 1))
                .singleElement()
                .satisfies(splash -> Seen.assertNear(splash.position(), 0.5, 0, 0, 1e-3));
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 60, 240})
    void restingFiresNoTriggers(int stepsPerSecond) {
        Rig.Draft ball = thrown("[0, 2, 0]", "[0, 0, 0]")
                .force("type: 'Directional'")
                .collider("type: 'Plane', restitution: 0")
                .with(ON_COLLISION);
        ball.rig().root("stepsPerSecond: " + stepsPerSecond).emitter(1).launched(null);

        assertThat(Seen.of(ball.after(5 * stepsPerSecond), 1)).hasSize(1);
    }

    @Test
    void zonesKillByWhereAParticleIs() {
        Function<String, List<Seen>> survivors = zone -> Seen.of(Rig.lone()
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

    private static Rig.Draft thrown(String from, String velocity) {
        return Rig.lone().born("position", from).born("linearVelocity", velocity);
    }
}
