package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mote.simulation.Simulation;
import mote.simulation.particle.SingleParticle;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;

class TravelVelocityTest {
    private static final String CONVEYOR =
            "type: 'Directional', direction: [3, -4, 0], strength: 5, applyMode: 'Velocity'";

    @Test
    void itIncludesTheSpeedCurveAndForcesInVelocityMode() {
        Simulation simulation = stretched()
                .initial("linearVelocity", "[0, 0, 6]")
                .with("speedOverLife: {keys: [{value: 0.5}]}")
                .force(CONVEYOR)
                .after(1);

        ParticleState.assertNear(travelVelocity(simulation), 3, -4, 3, 1e-5);
        ParticleState.assertNear(ParticleState.only(simulation).velocity(), 0, 0, 6, 0);
    }

    @Test
    void itFollowsAMotionButNotAJitter() {
        Simulation simulation = stretched().motion("type: 'Circle'").after(20);
        ParticleState before = ParticleState.only(simulation);
        ParticleState after = ParticleState.only(Fixtures.run(simulation, 1));
        Vec3 jittered = travelVelocity(
                stretched().motion("type: 'Circle'").motion("type: 'Jitter'").after(21));

        assertThat(jittered.length()).isGreaterThan(0.1f);
        ParticleState.assertNear(
                jittered,
                60 * (after.x() - before.x()),
                60 * (after.y() - before.y()),
                60 * (after.z() - before.z()),
                1e-3);
    }

    @Test
    void collidersDeflectAndStopIt() {
        ParticleState.assertNear(
                travelVelocity(stretched()
                        .force(CONVEYOR)
                        .collider("type: 'Plane', friction: 0")
                        .after(9)),
                3,
                0,
                0,
                0.01);
        ParticleState.assertNear(
                travelVelocity(stretched()
                        .force(CONVEYOR)
                        .collider("type: 'Plane', response: 'Stick'")
                        .after(9)),
                0,
                0,
                0,
                0);
    }

    @Test
    void theBySpeedBehavioursReadIt() {
        ParticleState particle = ParticleState.only(TestProject.singleEmitter()
                .initial("scale", "[1, 1, 1]")
                .force(CONVEYOR)
                .visual("type: 'SizeBySpeed', fast: 10, curve: {keys: [{time: 0, value: 0}, {time: 1, value: 1}]}")
                .after(3));

        assertThat(particle.scale().x()).isCloseTo(0.5f, within(1e-3f));
    }

    private static TestProject.EmitterBuilder stretched() {
        return TestProject.singleEmitter()
                .with("renderConfiguration: {renderType: 'Billboard', configurationData: {facing: 'Velocity'}}");
    }

    private static Vec3 travelVelocity(Simulation simulation) {
        ParticleStore store = simulation.contents().stores().getFirst();
        SingleParticle particle = new SingleParticle();
        store.load(store.pool().blocks().getFirst(), 0, particle);
        return new Vec3(particle.travelVelocity[0], particle.travelVelocity[1], particle.travelVelocity[2]);
    }
}
