package mote.module.shape.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Predicate;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;

class PlanarShapeTest {
    @Test
    void aSphereAndADomeAreFilledEvenly() {
        assertShare("'RandomSphere'", p -> distance(p) < 0.5, 0.25);
        assertShare("'RandomSphere'", p -> p.y() > Math.abs(p.x()), 0.25);
        assertShare("'RandomSphere', arc: 90", p -> p.x() >= 0, 1);
        assertShare("'Hemisphere'", p -> distance(p) < 0.5 && p.y() > 0, 0.25);
        assertShare("'Hemisphere', fill: 'Surface'", p -> distance(p) > 0.999 && p.y() > Math.abs(p.x()), 0.5);
    }

    @Test
    void aTorusIsABandOrItsTwoRims() {
        assertShare("'Torus', tubeRadius: 0.5", p -> distance(p) < 0.75, (0.75 * 0.75 - 0.25) / 2);
        assertShare("'Torus', tubeRadius: 0.5, fill: 'Surface'", p -> distance(p) > 1.499, 0.75);
    }

    @Test
    void aConeIsATriangleALineOrTwoEdges() {
        String triangle = "'RandomCone', radius: 0, angle: 45, length: 1";
        assertShare(triangle, p -> p.y() < 0.5, 0.25);
        assertShare(triangle, p -> Math.abs(p.x()) < p.y() / 2, 0.5);
        assertShare(triangle + ", fill: 'Surface'", p -> p.y() < 0.5 && Math.abs(p.x() - p.y()) < 1e-5, 0.25);
        assertShare("'RandomCone', radius: 1", p -> Math.abs(p.x()) < 0.5, 0.5);
    }

    @Test
    void theSurfaceOfABoxIsItsEdge() {
        String box = "'Box', size: [6, 2, 5], fill: 'Surface'";
        assertShare(box, p -> Math.abs(p.y()) == 1, 0.75);
        assertShare(box, p -> Math.abs(p.x()) == 3, 0.25);
    }

    private static double distance(ParticleState particle) {
        return Math.hypot(particle.x(), particle.y());
    }

    private static void assertShare(String shape, Predicate<ParticleState> part, double expected) {
        List<ParticleState> particles = ParticleState.of(new TestProject()
                .root("plane: {}")
                .emitter(0)
                .burst(8000)
                .shape("type: " + shape)
                .after(1));

        assertThat(particles.stream().filter(part).count() / 8000.0).as(shape).isCloseTo(expected, within(0.015));
    }
}
