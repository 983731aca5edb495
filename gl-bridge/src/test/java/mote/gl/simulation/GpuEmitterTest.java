package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.simulation.Simulation;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.assertj.core.data.Percentage;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GpuEmitterTest extends CpuGpuComparison {
    private static final String GRAVITY = "type: 'Directional', direction: [0, -1, 0], strength: 9";
    private static final String MOVING_LOOP =
            "timeRange: {duration: 0.4, loop: true, prewarm: 0.5}, initialMotionState: {position: [1, 2, 0],"
                    + " linearVelocity: [2, 0, 1], rotation: [0, 0, 30], angularVelocity: [1, 2, 0]}";

    @ParameterizedTest
    @ValueSource(strings = {"World", "Local"})
    void aMovingLoopingPrewarmedEmitterAgrees(String space) {
        TestProject.EmitterBuilder draft = spray("Gpu")
                .force(GRAVITY + ", strengthOverLife: {keys: [{time: 0, value: 0}, {time: 1, value: 1}]}")
                .launched(MOVING_LOOP)
                .with("space: '" + space
                        + "', motionStateInheritance: {linearVelocityFactor: 0.5, angularVelocityFactor: 1}")
                .with("speedOverLife: {keys: [{time: 0, value: 1}, {time: 1, value: 0.2}]}, spinOverLife: {keys:"
                        + " [{time: 0, value: 0}, {time: 1, value: 2}]}")
                .with("renderConfiguration: {renderType: 'ParametricMesh'}");

        assertThat(worstDifference(draft.owner(), 60)).isLessThan(1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gpu", "Stateless"})
    void aFlashBetweenTwoEvenSamplesAgrees(String simulator) {
        TestProject rig = spray(simulator)
                .initial("lifetime", "200")
                .visual(
                        "type: 'OpacityOverLife', curve: {keys: [{time: 0, value: 0}, {time: 0.001, value: 1}, {time: 0.003, value: 0}]}")
                .visual(
                        "type: 'ColorOverLife', gradient: {colors: [{time: 0.002}, {time: 0.003, color: [0, 0, 1]}, {time: 0.0035}]}")
                .owner();

        assertThat(ParticleState.of(Fixtures.run(rig.play(), 60)))
                .anyMatch(particle -> particle.color().a() > 0.9);
        assertThat(worstDifference(rig, 60)).isLessThan(1e-3);
    }

    @Test
    void aPlanarProjectAgrees() {
        assertThat(worstDifference(
                        spray("Gpu")
                                .shape("type: 'Ring'")
                                .force("type: 'CurlNoise'")
                                .owner()
                                .root("plane: {}"),
                        60))
                .isLessThan(1e-3);
    }

    @Test
    void subEmittersOfCpuParticlesAgree() {
        TestProject rig = new TestProject();
        rig.emitter(0)
                .emits("type: 'ConstantRate', rate: 20")
                .initial("lifetime", "0.3")
                .initial("linearVelocity", "{type: 'Random', minimum: [-3, 1, 0], maximum: [3, 4, 0]}")
                .with("spawnTriggerDescriptor: {maximumRecursionDepth: 1, deathEmitterSpawnContext:"
                        + " {emitterDescriptorId: 1, handover: {velocity: 0.5}, timeRange: {duration: 0.1}}}");
        rig.emitter(1)
                .launched(null)
                .with("simulation: 'Gpu'")
                .burst(9)
                .shape("type: 'RandomSphere'")
                .initial("lifetime", "0.45")
                .force(GRAVITY);

        assertThat(worstDifference(rig, 60)).isLessThan(1e-3);
    }

    @Test
    void theOldestGoWhenTheCapacityIsReached() {
        assertThat(Arrays.stream(differences(spray("Gpu").with("capacity: 150").owner(), 60)))
                .hasSize(150)
                .allMatch(difference -> difference < 1e-3);
    }

    /** One that just grazes an edge may go either way. */
    @ParameterizedTest
    @ValueSource(strings = {"Bounce", "Stick", "Kill", "KillInside"})
    void collidersAgreeForNinetyNineInAHundred(String response) {
        TestProject rig = spray("Gpu")
                .emits("type: 'ConstantRate', rate: 1000")
                .force(GRAVITY)
                .visual("type: 'ShrinkOut'")
                .collider("type: 'Plane', origin: [0, -0.8, 0], particleSize: 1, response: '" + response + "'")
                .collider("type: 'Sphere', origin: [1.2, 0, 0], radius: 0.5, response: '" + response + "'")
                .collider("type: 'Box', origin: [-1.3, 0, 0], rotation: [0, 0, 30], response: '" + response + "'")
                .collider("type: 'Sphere', radius: 1.6, response: 'KillOutside'")
                .owner();
        List<ReadBackParticle> cpu = readCpu(Fixtures.run(rig.play(), 60));
        List<ReadBackParticle> gpu = read(Fixtures.run(onGpu(rig), 60), rig);
        Map<Float, List<ReadBackParticle>> byLifetime =
                gpu.stream().collect(Collectors.groupingBy(ReadBackParticle::lifetime));

        assertThat(cpu).isNotEmpty().allMatch(one -> one.position().y() > -1);
        assertThat(gpu.size()).isCloseTo(cpu.size(), Percentage.withPercentage(1));
        assertThat(cpu.stream()
                        .filter(one -> byLifetime.getOrDefault(one.lifetime(), List.of()).stream()
                                .anyMatch(other -> difference(one, other) < 1e-3))
                        .count())
                .isGreaterThanOrEqualTo((long) Math.ceil(0.99 * cpu.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"type: 'Flocking', radius: 0.6, personalSpace: 0.3", "type: 'ParticleCollision'"})
    void neighboursAgreeByDistribution(String force) {
        Supplier<TestProject.EmitterBuilder> cloud = () -> spray("Gpu")
                .burst(1500)
                .shape("type: 'RandomSphere', radius: 2.5")
                .initial("lifetime", "9");
        TestProject rig = cloud.get().force(force).owner();
        ToDoubleFunction<List<ReadBackParticle>> meanSpeed = all -> all.stream()
                .mapToDouble(
                        one -> Math.hypot(one.velocity().x(), one.velocity().z()))
                .average()
                .orElseThrow();
        ToDoubleFunction<List<ReadBackParticle>> spread = all -> all.stream()
                .mapToDouble(
                        one -> Math.hypot(one.position().x(), one.position().z()))
                .average()
                .orElseThrow();
        List<ReadBackParticle> cpu = readCpu(Fixtures.run(rig.play(), 60));
        List<ReadBackParticle> gpu = read(Fixtures.run(onGpu(rig), 60), rig);
        List<ReadBackParticle> alone = readCpu(cloud.get().after(60));

        for (ToDoubleFunction<List<ReadBackParticle>> measure : List.of(meanSpeed, spread)) {
            double effect = Math.abs(measure.applyAsDouble(cpu) - measure.applyAsDouble(alone));
            assertThat(measure.applyAsDouble(gpu)).isCloseTo(measure.applyAsDouble(cpu), within(effect / 10));
        }
    }

    @Test
    void parametersAndProvidersReachTheShaderAndCompileNothing() {
        TestProject rig = spray("Gpu")
                .force(GRAVITY + ", bindings: [{property: 'strength', parameter: 'weight', mode: 'Multiply'}]")
                .force("type: 'FollowTarget'")
                .owner()
                .root("parameters: [{type: 'Number', name: 'weight'}]");
        Simulation cpu = Fixtures.run(rig.play(), 30);
        Simulation gpu = Fixtures.run(onGpu(rig), 30);
        read(gpu, rig);
        long compiled = renderer.compiledPrograms();
        for (Simulation simulation : List.of(cpu, gpu)) {
            simulation.setParameter("weight", -0.5f);
            simulation.setParameter(simulation.providers().getFirst(), 3, 0, 1);
            Fixtures.run(simulation, 30);
        }

        assertThat(read(gpu, rig))
                .zipSatisfy(
                        readCpu(cpu),
                        (one, other) -> assertThat(difference(one, other)).isLessThan(1e-3));
        assertThat(renderer.compiledPrograms()).isEqualTo(compiled);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gpu", "Stateless"})
    void seekingShowsWhatPlayingDoes(String mode) {
        TestProject rig = spray(mode).force(GRAVITY).owner();
        TableCache tableCache = new TableCache();
        Simulation played = onGpu(rig, tableCache);
        List<ReadBackParticle> early = List.of();
        for (int step = 1; step <= 150; step++) {
            List<ReadBackParticle> now = read(Fixtures.run(played, 1), rig);
            early = step == 40 ? now : early;
        }
        List<ReadBackParticle> late = read(played, rig);

        assertThat(read(Fixtures.run(onGpu(rig, tableCache), 40), rig))
                .isNotEmpty()
                .isEqualTo(early);
        assertThat(read(Fixtures.run(onGpu(rig, tableCache), 150), rig))
                .isNotEmpty()
                .isEqualTo(late);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gpu", "Stateless"})
    void aFrameUploadsNoMoreForAMillionThanForTenThousand(String mode) {
        List<Long> bytes = Stream.of(10_000, 1_000_000)
                .map(count -> {
                    TestProject rig = spray(mode)
                            .force(GRAVITY)
                            .emits("type: 'ConstantRate', rate: " + count * 20)
                            .initial("lifetime", "0.05")
                            .owner();
                    Simulation simulation = Fixtures.run(onGpu(rig), 6);
                    Runnable frame = () -> renderer.gpuSimulator()
                            .prepare(listOf(simulation, rig).runs().getFirst().gpuItem(), new Matrix4f(), 4);
                    frame.run();
                    long before = renderer.gpuSimulator().uploadedBytes();
                    simulation.step();
                    frame.run();
                    assertThat(simulation.particleCount()).isCloseTo(count, Percentage.withPercentage(5));
                    assertThat(simulation.contents().pools().getFirst().allocatedCapacity())
                            .isZero();
                    assertThat(listOf(simulation, rig).size()).isZero();
                    return renderer.gpuSimulator().uploadedBytes() - before;
                })
                .toList();

        assertThat(bytes.getLast()).isLessThanOrEqualTo(bytes.getFirst()).isLessThan(1000);
    }

    @Test
    void anEffectFinishesWhenItsLongestLifeIsOver() {
        Simulation simulation =
                onGpu(spray("Gpu").launched("timeRange: {duration: 0.5}").owner());

        assertThat(Fixtures.run(simulation, 100).isFinished()).isFalse();
        assertThat(Fixtures.run(simulation, 32).isFinished()).isTrue();
    }
}
