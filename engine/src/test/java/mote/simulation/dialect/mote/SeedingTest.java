package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import mote.model.asset.LoadedAssets;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.simulation.TraceWriter;
import mote.simulation.particle.WorkerPool;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a particle does depends on its origin, and on nothing else. */
class SeedingTest {
    @Test
    void mutingAddingOrReorderingAnEmitterChangesNoOther() {
        List<ParticleState> alone = particlesOfFive(List.of(5), project -> project);

        assertThat(alone).isNotEmpty();
        assertThat(particlesOfFive(List.of(1, 5, 9), project -> project)).isEqualTo(alone);
        assertThat(particlesOfFive(List.of(9, 1, 5), project -> project)).isEqualTo(alone);
        assertThat(particlesOfFive(
                        List.of(1, 5),
                        project -> Fixtures.with(project, "particleEmitterDescriptors/0/enabled", "false")))
                .isEqualTo(alone);
        assertThat(particlesOfFive(
                        List.of(1, 5),
                        project -> Fixtures.with(project, "particleEmitterDescriptors/0/dialect", "'confetti'")))
                .isEqualTo(alone);
        assertThat(particlesOfFive(
                        List.of(5),
                        project ->
                                Fixtures.with(project, "particleEffectDescriptors/0/emitterSpawnContexts/0/seed", "1")))
                .isNotEqualTo(alone);
    }

    @Test
    void moteEmittersLeaveConfettisSerialsAndIdsAlone() {
        Function<List<Integer>, List<ParticleState>> confetti = ids -> {
            TestProject rig = new TestProject();
            ids.forEach(id -> turbulent(rig.emitter(id)).with(id == 5 ? "dialect: 'confetti'" : "dialect: 'mote'"));
            return ParticleState.of(Fixtures.run(rig.play(), 30), 5).stream()
                    .map(p -> new ParticleState(p.id(), Vec3.ZERO, Vec3.ZERO, p.scale(), p.color(), 0, p.lifetime()))
                    .toList();
        };

        assertThat(confetti.apply(List.of(1, 5, 9))).isNotEmpty().isEqualTo(confetti.apply(List.of(5)));
    }

    @Test
    void anEffectPlaysTheSameWheneverItIsStarted() {
        TestProject rig = turbulent(TestProject.singleEmitter()).owner();
        Simulation late = Fixtures.run(rig.idle(), 50_000);
        late.play(0, 0);

        assertThat(ParticleState.of(Fixtures.run(late, 40))).isEqualTo(ParticleState.of(Fixtures.run(rig.play(), 40)));
    }

    @Test
    void twoInstancesOfAnEffectDiffer() {
        Simulation simulation = TestProject.singleEmitter()
                .shape("type: 'RandomSphere'")
                .owner()
                .play();
        simulation.play(0, 0);

        assertThat(ParticleState.of(Fixtures.run(simulation, 1)))
                .extracting(ParticleState::position)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 8})
    void threadsChangeNoBit(int threads) {
        TestProject rig = turbulent(TestProject.singleEmitter())
                .emits("type: 'ConstantRate', rate: 15000")
                .force("type: 'CurlNoise'")
                .force("type: 'Flocking', radius: 0.1")
                .collider("type: 'Plane'")
                .visual("type: 'ColorOverLife'")
                .with("trailConfiguration: {maximumSegmentCount: 3}, spawnTriggerDescriptor:"
                        + " {collisionEmitterSpawnContext: {emitterDescriptorId: 1, handover: {probability:"
                        + " 0.1}}}")
                .owner();
        rig.emitter(1).shape("type: 'Ring'").launched(null);
        try (WorkerPool workers = new WorkerPool(threads)) {
            Simulation shared = new Simulation(rig.project(), LoadedAssets.NONE, workers);
            shared.play(0, 0);

            assertThat(TraceWriter.frame(Fixtures.run(shared, 30), 3))
                    .isEqualTo(TraceWriter.frame(Fixtures.run(rig.play(), 30), 3));
            assertThat(shared.contents().stores().getFirst().pool().blocks()).hasSizeGreaterThan(4);
        }
    }

    /**
     * Recomputes the hash that the manual describes, so that neither the code nor the page can drift from saved
     * effects.
     */
    @Test
    void randomNumbersFollowTheDocumentedHash() {
        TestProject.EmitterBuilder emitter = new TestProject()
                .root("seed: 7")
                .emitter(3)
                .burst(2)
                .initial("lifetime", "{type: 'Random', minimum: 1, maximum: 2, seed: 11}")
                .launched("seed: 5");
        int effectSeed = fold(fold(narrow(7), 0), 0);
        int emitterSeed = fold(fold(effectSeed, 0), fold(fold(narrow(5), 3), 0));
        int salt = fold(narrow(11), fold(7, 0));

        assertThat(ParticleState.of(emitter.after(1), 3))
                .extracting(ParticleState::lifetime)
                .containsExactlyElementsOf(IntStream.range(0, 2)
                        .mapToObj(index -> (fold(fold(fold(emitterSeed, index), salt), 0) >>> 8) / 16777216f + 1)
                        .toList());
    }

    private static int fold(int hash, int value) {
        int x = (hash ^ value) + 0x9E3779B9;
        x = (x ^ (x >>> 16)) * 0x7FEB352D;
        x = (x ^ (x >>> 15)) * 0x846CA68B;
        return x ^ (x >>> 16);
    }

    private static int narrow(long seed) {
        // The JDK's generator is SplitMix64.
        long bits = new SplittableRandom(seed).nextLong();
        return (int) (bits ^ (bits >>> 32));
    }

    private static List<ParticleState> particlesOfFive(List<Integer> ids, UnaryOperator<Project> edit) {
        TestProject rig = new TestProject().asset(AssetLibrary.FORCES, "type: 'Turbulence'");
        ids.forEach(id -> random(rig.emitter(id)).with("forceFieldIds: [0]"));
        return ParticleState.of(Fixtures.run(Fixtures.playing(edit.apply(rig.project())), 50), 5);
    }

    private static TestProject.EmitterBuilder turbulent(TestProject.EmitterBuilder emitter) {
        return random(emitter).force("type: 'Turbulence'");
    }

    private static TestProject.EmitterBuilder random(TestProject.EmitterBuilder emitter) {
        return emitter.emits("type: 'RandomRate', minimumRate: 50, maximumRate: 200")
                .shape("type: 'RandomSphere'")
                .initial("linearVelocity", "{type: 'AlongNormal'}")
                .initial("scale", "{type: 'RandomSize'}")
                .initial("lifetime", "{type: 'Random', minimum: 0.2, maximum: 1}");
    }
}
