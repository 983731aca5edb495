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
import mote.gl.InContext;
import mote.gl.render.OffscreenRenderer;
import mote.render.build.DrawListBuilder;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.SingleParticle;
import mote.simulation.particle.WorkerPool;
import mote.spi.Rgba;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.Rig;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** A real context, in which one effect is played twice: all on the CPU, and in the modes that its emitters ask for. */
abstract class Twins extends InContext {
    static final Viewpoint VIEWPOINT = new Viewpoint(new Vec3(2, 3, 9), new Vec3(0, 1, 0), 50);

    OffscreenRenderer renderer;

    @BeforeAll
    void open() {
        renderer = new OffscreenRenderer();
        assumeTrue(renderer.gpuSimulator().capabilities().computes(), "OpenGL 4.3");
    }

    @AfterAll
    void close() {
        renderer.close();
    }

    /** Particles that differ in position, speed and lifetime, of which some have died by step 60. */
    static Rig.Draft spray(String simulation) {
        return Rig.lone()
                .with("simulation: '" + simulation + "'")
                .emits("type: 'ConstantRate', rate: 200")
                .shape("type: 'Box'")
                .born("linearVelocity", "{type: 'Random', minimum: [-1, 1, -1], maximum: [1, 3, 1]}")
                .born("lifetime", "{type: 'Random', minimum: 0.6, maximum: 1.6}");
    }

    Simulation onDevice(Rig rig) {
        return onDevice(rig, new TableCache());
    }

    Simulation onDevice(Rig rig, TableCache tableCache) {
        Simulation simulation = new Simulation(
                rig.project(),
                rig.assets(),
                WorkerPool.SOLO,
                tableCache,
                renderer.gpuSimulator().capabilities());
        assertThat(simulation.fallbacks()).isEmpty();
        assertThat(simulation.spawnLogs()).isNotEmpty();
        simulation.play(0, 0);
        return simulation;
    }

    static DrawList listOf(Simulation simulation, Rig rig) {
        DrawList list = new DrawList();
        new DrawListBuilder(simulation, rig.assets()).fill(list, VIEWPOINT, 160, 0, _ -> true);
        return list;
    }

    List<ReadBackParticle> read(Simulation simulation, Rig rig) {
        return listOf(simulation, rig).runs().stream()
                .map(DrawList.Run::computed)
                .filter(Objects::nonNull)
                .flatMap(gpuItem -> renderer.gpuSimulator().read(gpuItem, VIEWPOINT.view(new Matrix4f())).stream())
                .toList();
    }

    /** The CPU's particles in the same terms. */
    static List<ReadBackParticle> readCpu(Simulation simulation) {
        List<ReadBackParticle> readings = new ArrayList<>();
        SingleParticle body = new SingleParticle();
        ParticleStore store = simulation.stores().getLast();
        store.pool().forEachRun((_, block, start, end) -> {
            for (int i = start; i < end; i++) {
                store.load(block, i, body);
                readings.add(new ReadBackParticle(
                        vector(body.shown),
                        block.age()[i],
                        vector(body.velocity),
                        block.lifetime().x()[i],
                        List.of(body.rotation[0], body.rotation[1], body.rotation[2], body.rotation[3]),
                        new Rgba(body.color[0], body.color[1], body.color[2], FloatMath.saturate(body.color[3])),
                        vector(body.scale),
                        block.phase().x()[i]));
            }
        });
        return readings;
    }

    /** For each particle, the greatest difference in any of its numbers. */
    double[] differences(Rig rig, int steps) {
        List<ReadBackParticle> cpu = readCpu(Fixtures.run(rig.play(), steps));
        List<ReadBackParticle> gpu = read(Fixtures.run(onDevice(rig), steps), rig);
        assertThat(cpu).isNotEmpty();
        assertThat(gpu.size()).isEqualTo(cpu.size());
        return IntStream.range(0, cpu.size())
                .mapToDouble(i -> difference(cpu.get(i), gpu.get(i)))
                .toArray();
    }

    double worstDifference(Rig rig, int steps) {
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
                                particle.rotation().stream().mapToDouble(lane -> sign * lane),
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

    private static Vec3 vector(float[] lanes) {
        return new Vec3(lanes[0], lanes[1], lanes[2]);
    }
}
