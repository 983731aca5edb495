package mote.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import mote.simulation.Simulation;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SingleParticle;
import mote.spi.Rgba;
import mote.spi.Vec3;

/** A copy of one particle's state, for assertions. Roll is in degrees. */
public record ParticleState(
        long id, Vec3 position, Vec3 velocity, Vec3 scale, Rgba color, double roll, float lifetime) {
    /** Returns an emitter's particles in storage order. */
    public static List<ParticleState> of(Simulation simulation, int emitterId) {
        List<ParticleState> particles = new ArrayList<>();
        SingleParticle particle = new SingleParticle();
        for (ParticlePool pool : simulation.contents().pools()) {
            pool.forEachRun((emitter, block, start, end) -> {
                for (int i = start; i < end && emitter.id() == emitterId; i++) {
                    particle.load(block, i);
                    particles.add(new ParticleState(
                            pool.idOf(block, i),
                            vector(particle.shown),
                            vector(particle.velocity),
                            vector(particle.scale),
                            new Rgba(particle.color[0], particle.color[1], particle.color[2], particle.color[3]),
                            Math.toDegrees(2 * Math.atan2(particle.rotation[2], particle.rotation[3])),
                            block.lifetime().x()[i]));
                }
            });
        }
        return particles;
    }

    public static List<ParticleState> of(Simulation simulation) {
        return of(simulation, 0);
    }

    public static ParticleState only(Simulation simulation) {
        assertThat(of(simulation)).hasSize(1);
        return of(simulation).getFirst();
    }

    public static void assertNear(Vec3 actual, double x, double y, double z, double tolerance) {
        assertThat(new double[] {actual.x(), actual.y(), actual.z()})
                .containsExactly(new double[] {x, y, z}, within(tolerance));
    }

    public double x() {
        return position.x();
    }

    public double y() {
        return position.y();
    }

    public double z() {
        return position.z();
    }

    /** Returns the distance from the Y axis. */
    public double radius() {
        return Math.hypot(x(), z());
    }

    private static Vec3 vector(float[] components) {
        return new Vec3(components[0], components[1], components[2]);
    }
}
