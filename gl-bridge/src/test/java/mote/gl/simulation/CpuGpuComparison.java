package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.base.math.FloatMath;
import mote.gl.GlTest;
import mote.gl.render.OffscreenRenderer;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import mote.spi.Rgba;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** A real context, in which one effect is played twice: all on the CPU, and in the modes that its emitters ask for. */
abstract class CpuGpuComparison extends GlTest {
    static final Viewpoint VIEWPOINT = new Viewpoint(new Vec3(2, 3, 9), new Vec3(0, 1, 0), 50);

    OffscreenRenderer renderer;

    @BeforeAll
    void open() {
        renderer = new OffscreenRenderer();
        assumeTrue(renderer.gpuSimulator().capabilities().hasCompute(), "OpenGL 4.3");
    }

    @AfterAll
    void close() {
        renderer.close();
    }

    /** Particles that differ in position, speed and lifetime, of which some have died by step 60. */
    static TestProject.EmitterBuilder spray(String simulation) {
        return TestProject.singleEmitter()
                .with("simulation: '" + simulation + "'")
                .emits("type: 'ConstantRate', rate: 200")
                .shape("type: 'Box'")
                .initial("linearVelocity", "{type: 'Random', minimum: [-1, 1, -1], maximum: [1, 3, 1]}")
                .initial("lifetime", "{type: 'Random', minimum: 0.6, maximum: 1.6}");
    }

    Simulation onGpu(TestProject rig) {
        return onGpu(rig, new TableCache());
    }

    Simulation onGpu(TestProject rig, TableCache tableCache) {
        Simulation simulation = new Simulation(
                rig.project(),
                rig.assets(),
                WorkerPool.SINGLE_THREADED,
                tableCache,
                renderer.gpuSimulator().capabilities());
        assertThat(simulation.fallbacks()).isEmpty();
        simulation.play(0, 0);
        assertThat(simulation.contents().spawnLogs()).isNotEmpty();
        return simulation;
    }

    static ElementList listOf(Simulation simulation, TestProject rig) {
        ElementList list = new ElementList();
        new ElementListBuilder(simulation).fill(list, VIEWPOINT, _ -> true);
        return list;
    }

    List<ReadBackParticle> read(Simulation simulation, TestProject rig) {
        return listOf(simulation, rig).runs().stream()
                .map(ElementList.Run::gpuItem)
                .filter(Objects::nonNull)
                .flatMap(gpuItem -> renderer.gpuSimulator().read(gpuItem, VIEWPOINT.view(new Matrix4f())).stream())
                .toList();
    }

    /** The CPU's particles in the same terms. */
    static List<ReadBackParticle> readCpu(Simulation simulation) {
        List<ReadBackParticle> particles = new ArrayList<>();
        SingleParticle particle = new SingleParticle();
        ParticleStore store = simulation.contents().stores().getLast();
        store.pool().forEachRun((_, block, start, end) -> {
            for (int i = start; i < end; i++) {
                store.load(block, i, particle);
                particles.add(new ReadBackParticle(
                        vector(particle.shown),
                        block.age()[i],
                        vector(particle.travelVelocity),
                        block.lifetime().x()[i],
                        List.of(particle.rotation[0], particle.rotation[1], particle.rotation[2], particle.rotation[3]),
                        new Rgba(
                                particle.color[0],
                                particle.color[1],
                                particle.color[2],
                                FloatMath.saturate(particle.color[3])),
                        vector(particle.scale),
                        block.phase().x()[i]));
            }
        });
        return particles;
    }

    /** For each particle, the greatest difference in any of its numbers. */
    double[] differences(TestProject rig, int steps) {
        List<ReadBackParticle> cpu = readCpu(Fixtures.run(rig.play(), steps));
        List<ReadBackParticle> gpu = read(Fixtures.run(onGpu(rig), steps), rig);
        assertThat(cpu).isNotEmpty();
        assertThat(gpu.size()).isEqualTo(cpu.size());
        return IntStream.range(0, cpu.size())
                .mapToDouble(i -> difference(cpu.get(i), gpu.get(i)))
                .toArray();
    }

    double worstDifference(TestProject rig, int steps) {
        return Arrays.stream(differences(rig, steps)).max().orElseThrow();
    }

    static double difference(ReadBackParticle one, ReadBackParticle other) {
        double[] first = numbers(one);
        double[] second = numbers(other);
        // Confetti's layouts give their central point a NaN for a normal. Only a NaN agrees with one.
        return IntStream.range(0, first.length)
                .mapToDouble(i -> Double.compare(first[i], second[i]) == 0 ? 0 : Math.abs(first[i] - second[i]))
                .max()
                .orElseThrow();
    }

    private static double[] numbers(ReadBackParticle particle) {
        // A quaternion and its negative are one rotation.
        double sign = particle.rotation().get(3) < 0 ? -1 : 1;
        return DoubleStream.concat(
                        Stream.of(particle.position(), particle.velocity(), particle.scale())
                                .flatMapToDouble(vector -> DoubleStream.of(vector.x(), vector.y(), vector.z())),
                        DoubleStream.concat(
                                particle.rotation().stream().mapToDouble(component -> sign * component),
                                DoubleStream.of(
                                        particle.color().r(),
                                        particle.color().g(),
                                        particle.color().b(),
                                        particle.color().a(),
                                        particle.age(),
                                        particle.lifetime(),
                                        particle.phase())))
                .toArray();
    }

    private static Vec3 vector(float[] components) {
        return new Vec3(components[0], components[1], components[2]);
    }
}
