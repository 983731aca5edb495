package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import mote.simulation.Simulation;
import mote.spi.Rgba;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.Statistics;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TriggerTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60, 500})
    void everyDeathFiresOnceAtAnyStep(int stepsPerSecond) {
        TestProject.EmitterBuilder parent = parent(
                        "deathEmitterSpawnContext: {emitterDescriptorId: 1, timeRange: {duration: 0}}")
                .burst(500)
                .initial("linearVelocity", "[1, 0, 0]")
                .initial("lifetime", "{type: 'Random', maximum: 1.5}");
        parent.owner().root("stepsPerSecond: " + stepsPerSecond);
        List<ParticleState> children = ParticleState.of(parent.after(3 * stepsPerSecond), 1);

        assertThat(children).hasSize(500);
        // Each is where its parent was at the very moment of death, so they are as uniform as the lifetimes.
        assertThat(Statistics.of(children.stream().mapToDouble(ParticleState::x).toArray())
                        .deviation())
                .isCloseTo(1.5 / Math.sqrt(12), within(0.03));
    }

    @Test
    void aTriggerFiresByItsProbability() {
        assertThat(ParticleState.of(
                                parent("spawnEmitterSpawnContext: {emitterDescriptorId: 1, handover:"
                                                + " {probability: 0.3}}")
                                        .burst(4000)
                                        .after(3),
                                1)
                        .size())
                .isCloseTo(1200, within(100));
    }

    @Test
    void aSubEmitterInheritsColorSizeAndVelocityOnlyIfAsked() {
        Function<String, ParticleState> child = inherited -> ParticleState.of(
                        parent("deathEmitterSpawnContext: {emitterDescriptorId: 1, handover: {" + inherited + "}}")
                                .initial("lifetime", "0.1")
                                .initial("color", "[2, 0.5, 0, 0.1]")
                                .initial("scale", "[3, 3, 3]")
                                .initial("linearVelocity", "[4, 0, 0]")
                                .after(10),
                        1)
                .getFirst();
        ParticleState given = child.apply("color: true, size: true, velocity: 0.25");
        ParticleState plain = child.apply("");

        assertThat(given.color()).isEqualTo(new Rgba(2, 0.5f, 0, 1));
        ParticleState.assertNear(given.scale(), 0.6, 0.6, 0.6, 1e-6);
        assertThat(given.velocity()).isEqualTo(new Vec3(1, 0, 0));
        assertThat(plain.color()).isEqualTo(Rgba.WHITE);
        ParticleState.assertNear(plain.scale(), 0.2, 0.2, 0.2, 1e-6);
        ParticleState.assertNear(plain.position(), 0.4, 0, 0, 1e-6);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 60})
    void aPeriodicTriggerFollowsEachParticlesAge(int stepsPerSecond) {
        TestProject.EmitterBuilder parent = parent(
                        "periodicEmitterSpawnContext: {interval: 0.1, emitterSpawnContext: {emitterDescriptorId: 1}}")
                .emits("type: 'FixedBurst', count: 1, interval: 0.13")
                .initial("lifetime", "1.05");
        parent.owner().root("stepsPerSecond: " + stepsPerSecond);

        assertThat(ParticleState.of(parent.after(3 * stepsPerSecond), 1)).hasSize(3 * 10);
    }

    @Test
    void recursionStopsAtItsDepth() {
        Simulation simulation = TestProject.singleEmitter()
                .burst(2)
                .initial("lifetime", "1")
                .with("spawnTriggerDescriptor: {maximumRecursionDepth: 3, deathEmitterSpawnContext:"
                        + " {emitterDescriptorId: 0, timeRange: {duration: 0}}}")
                .launched("timeRange: {duration: 0}")
                .after(30);

        assertThat(Stream.generate(() -> Fixtures.run(simulation, 60).particleCount())
                        .limit(4))
                .containsExactly(4, 8, 16, 0);
        assertThat(simulation.isFinished()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"mote, confetti", "confetti, mote"})
    void eitherDialectCanTriggerTheOther(String parentDialect, String childDialect) {
        TestProject rig = new TestProject();
        rig.emitter(0)
                .burst(3)
                .initial("lifetime", "0.1")
                .initial("position", "[1, 2, 3]")
                .with("dialect: '" + parentDialect
                        + "', spawnTriggerDescriptor: {deathEmitterSpawnContext: {emitterDescriptorId: 1}}");
        rig.emitter(1).burst(2).with("dialect: '" + childDialect + "'").launched(null);

        assertThat(ParticleState.of(Fixtures.run(rig.play(), 20), 1))
                .hasSize(6)
                .allMatch(p -> p.position().equals(new Vec3(1, 2, 3)));
    }

    private static TestProject.EmitterBuilder parent(String trigger) {
        TestProject rig = new TestProject();
        rig.emitter(1).launched(null);
        return rig.emitter(0).with("spawnTriggerDescriptor: {" + trigger + "}");
    }
}
