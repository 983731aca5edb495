package mote.module.shape.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.module.catalog.ModuleCatalog;
import mote.spi.Rgba;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each shape is checked by a quantity that is uniform from 0 to 1 exactly when the shape is. */
class RandomShapeTest {
    private static final int COUNT = 8000;
    /** Kolmogorov and Smirnov's bound, which a uniform sample of this size passes 999 times in 1000. */
    private static final double BOUND = 1.95 / Math.sqrt(COUNT);

    static Stream<Arguments> uniformQuantities() {
        return Stream.of(
                uniform(
                        "type: 'RandomSphere', radius: 2",
                        p -> Math.pow(p.position().length() / 2, 3)),
                uniform("type: 'RandomSphere', radius: 2, fill: 'Surface'", p -> (p.y() + 2) / 4),
                uniform("type: 'RandomSphere', arc: 90", p -> azimuth(p) / 90),
                uniform("type: 'Hemisphere', radius: 2, fill: 'Surface'", p -> p.y() / 2),
                uniform("type: 'Hemisphere'", p -> Math.pow(p.position().length(), 3)),
                uniform("type: 'Point'", p -> (p.velocity().z() + 1) / 2),
                uniform("type: 'Box', size: [2, 4, 6]", p -> (p.z() + 3) / 6),
                uniform("type: 'RandomDisc', radius: 3", p -> Math.pow(p.radius() / 3, 2)),
                uniform("type: 'RandomDisc', fill: 'Surface', arc: 270", p -> azimuth(p) / 270),
                uniform("type: 'Ring', radius: 3, width: 2", p -> (p.radius() * p.radius() - 1) / 8),
                uniform("type: 'RandomCone', radius: 1, angle: 45, length: 2", p -> (Math.pow(1 + p.y(), 3) - 1) / 26),
                uniform(
                        "type: 'RandomCone', radius: 1, angle: 45, length: 2",
                        p -> Math.pow(p.radius() / (1 + p.y()), 2)),
                uniform(
                        "type: 'RandomCone', radius: 0, angle: 45, length: 2, fill: 'Surface'",
                        p -> Math.pow(p.radius() / 2, 2)),
                uniform(
                        "type: 'Torus', radius: 2, tubeRadius: 1, fill: 'Surface'",
                        RandomShapeTest::fractionOfTorusSurface),
                uniform("type: 'Torus', radius: 2, tubeRadius: 1", p -> Math.pow(Math.hypot(p.radius() - 2, p.y()), 2)),
                uniform("type: 'Line', from: [0, 1, 0], to: [0, 5, 4]", p -> p.z() / 4));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("uniformQuantities")
    void isUniform(String shape, ToDoubleFunction<ParticleState> quantity) {
        assertUniform(spawn(TestProject.singleEmitter().shape(shape)), quantity);
    }

    @Test
    void aSlowStreamFillsTheShapeAsABurstDoes() {
        TestProject.EmitterBuilder stream = TestProject.singleEmitter()
                .shape("type: 'RandomDisc'")
                .initial("lifetime", "1000")
                .emits("type: 'ConstantRate', rate: 50")
                .launched("timeRange: {duration: 160}");

        assertUniform(ParticleState.of(stream.after(160 * 60)), p -> p.radius() * p.radius());
    }

    @Test
    void aBoxsFacesAreCoveredByAreaAndFaceOutward() {
        List<ParticleState> particles =
                spawn(TestProject.singleEmitter().shape("type: 'Box', size: [1, 2, 4], fill: 'Surface'"));

        assertThat(fraction(
                        particles, p -> Math.abs(p.x()) == 0.5 && p.velocity().x() == 2 * p.x()))
                .isCloseTo(8.0 / 14, within(BOUND));
        assertThat(fraction(particles, p -> Math.abs(p.y()) == 1 && p.velocity().y() == p.y()))
                .isCloseTo(4.0 / 14, within(BOUND));
        assertThat(fraction(particles, p -> Math.abs(p.z()) == 2 && p.velocity().z() == p.z() / 2))
                .isCloseTo(2.0 / 14, within(BOUND));
    }

    @Test
    void normalsPointTheWayTheHelpSays() {
        assertThat(spawn(TestProject.singleEmitter().shape("type: 'RandomSphere', fill: 'Surface'")))
                .allSatisfy(p -> ParticleState.assertNear(p.velocity(), p.x(), p.y(), p.z(), 1e-5));
        assertThat(spawn(TestProject.singleEmitter().shape("type: 'Ring'")))
                .allSatisfy(p -> ParticleState.assertNear(p.velocity(), p.x(), 0, p.z(), 1e-5));
        assertThat(spawn(
                        TestProject.singleEmitter().shape("type: 'RandomCone', radius: 1, angle: 30, fill: 'Surface'")))
                .allSatisfy(p -> ParticleState.assertNear(p.velocity(), p.x() / 2, Math.sqrt(0.75), p.z() / 2, 1e-5));
        assertThat(spawn(TestProject.singleEmitter().shape("type: 'Line'")))
                .allSatisfy(p -> assertThat(
                                Math.hypot(p.velocity().y(), p.velocity().z()))
                        .isCloseTo(1, within(1e-5)));
    }

    @Test
    void spreadIsUniformOverItsCapAroundAnyNormal() {
        List<ParticleState> particles = ParticleState.of(still(
                        TestProject.singleEmitter().shape("type: 'RandomSphere', fill: 'Surface'"))
                .initial("linearVelocity", "{type: 'AlongNormal', spread: 60, speed: {type: 'Constant', value: 1}}")
                .after(1));

        assertThat(particles).allSatisfy(p -> assertThat(p.velocity().length()).isCloseTo(1, within(1e-4f)));
        assertUniform(
                particles,
                p -> 2
                        * (1
                                - (p.x() * p.velocity().x()
                                        + p.y() * p.velocity().y()
                                        + p.z() * p.velocity().z())));
    }

    @Test
    void aMeshIsCoveredByArea() {
        FloatBuffer vertices = FloatBuffer.allocate(6 * TriangleMesh.STRIDE);
        for (float[] corner : new float[][] {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {3, 0, 1}, {0, 1, 1}}) {
            vertices.put(corner).put(new float[] {0, 0, 1, 0, 0, 1, 1, 1});
        }
        TestProject.EmitterBuilder emitter = new TestProject()
                .model(new TriangleMesh(vertices.array()))
                .emitter(0)
                .shape("type: 'MeshSurface', modelId: 0, scale: 2");
        List<ParticleState> particles = spawn(emitter);

        assertThat(fraction(particles, p -> p.z() > 1)).isCloseTo(0.75, within(BOUND));
        assertUniform(particles, p -> Math.pow(1 - p.y() / 2, 2));
        assertThat(particles).allSatisfy(p -> ParticleState.assertNear(p.velocity(), 0, 0, 1, 1e-5));
    }

    @Test
    void anImageIsRevealedInItsColours() {
        // Top left opaque red, top right half-opaque mid grey, and the bottom row clear.
        RgbaImage image = new RgbaImage(
                2,
                2,
                4,
                ByteBuffer.allocate(16).putInt(0xFF0000FF).putInt(0x80808080).array());
        Function<String, List<ParticleState>> spawnOn = keys ->
                spawn(new TestProject().image(image).emitter(0).shape("type: 'Image', imageId: 0, width: 2, " + keys));

        List<ParticleState> both = spawnOn.apply("threshold: 0.25");
        assertUniform(both, p -> (p.x() + 1) / 2);
        assertUniform(both, ParticleState::y);
        assertThat(both).allSatisfy(p -> assertThat(p.color().g()).isCloseTo(p.x() < 0 ? 0 : 0.2159f, within(1e-4f)));
        assertUniform(spawnOn.apply("threshold: 0.75"), p -> -p.x());
        assertUniform(spawnOn.apply("threshold: 0.25, invert: true"), p -> -p.y());
        assertThat(spawnOn.apply("takeColor: false"))
                .extracting(ParticleState::color)
                .containsOnly(Rgba.WHITE);
    }

    @Test
    void aTransformedImageKeepsItsColours() {
        RgbaImage red =
                new RgbaImage(1, 1, 4, ByteBuffer.allocate(4).putInt(0xFF0000FF).array());

        assertThat(spawn(new TestProject()
                        .image(red)
                        .emitter(0)
                        .shape("type: 'Transformed', shape: {type: 'Image', imageId: 0}")))
                .extracting(ParticleState::color)
                .containsOnly(new Rgba(1, 0, 0, 1));
    }

    @Test
    void aClearImageShowsNothingAndSaysSo() {
        TestProject.EmitterBuilder emitter = new TestProject()
                .image(new RgbaImage(2, 2, 4, new byte[16]))
                .emitter(0)
                .shape("type: 'Image', imageId: 0");

        assertThat(spawn(emitter)).hasSize(COUNT).allMatch(p -> p.color().a() == 0);
        assertThat(new Validator(ModuleCatalog.builtIn())
                        .checkFor(
                                TargetRuntime.MOTE,
                                emitter.owner().project(),
                                emitter.owner().assets()))
                .singleElement()
                .satisfies(
                        problem ->
                                assertThat(problem.severity(TargetRuntime.MOTE)).isEqualTo(Severity.WARNING),
                        problem -> assertThat(problem.message()).contains("no pixel"));
    }

    @Test
    void aRollFromNoneToAFullTurnIsEveryRoll() {
        assertUniform(
                spawn(TestProject.singleEmitter().initial("rotation", "{type: 'Random', maximum: [0, 0, 360]}")),
                p -> p.roll() / 360);
    }

    @Test
    void nestedGeneratorsWithOneSeedAreIndependent() {
        List<ParticleState> particles = spawn(TestProject.singleEmitter()
                .initial(
                        "scale",
                        "{type: 'ValueStrength', valueGenerator: {type: 'Random', maximum: [0, 0, 1]},"
                                + " strengthGenerator: {type: 'Random', maximum: 1}}"));

        // If they used the same random number, the mean of the product would be 1/3.
        assertThat(particles.stream().mapToDouble(p -> p.scale().z()).average().orElseThrow())
                .isCloseTo(0.25, within(0.01));
    }

    private static Arguments uniform(String shape, ToDoubleFunction<ParticleState> quantity) {
        return Arguments.of(shape, quantity);
    }

    /** Spawns particles that stay where they were spawned, and have their normals as their velocities. */
    private static List<ParticleState> spawn(TestProject.EmitterBuilder emitter) {
        return ParticleState.of(still(emitter)
                .initial("linearVelocity", "{type: 'AlongNormal', speed: {type: 'Constant', value: 1}}")
                .after(1));
    }

    private static TestProject.EmitterBuilder still(TestProject.EmitterBuilder emitter) {
        return emitter.burst(COUNT).with("speedOverLife: {keys: [{value: 0}]}");
    }

    private static void assertUniform(List<ParticleState> particles, ToDoubleFunction<ParticleState> quantity) {
        double[] values = particles.stream().mapToDouble(quantity).sorted().toArray();
        assertThat(values.length).isCloseTo(COUNT, within(1));
        assertThat(values[0]).isGreaterThan(-1e-4);
        assertThat(values[values.length - 1]).isLessThan(1 + 1e-4);
        assertThat(IntStream.range(0, values.length)
                        .mapToDouble(i -> Math.abs(values[i] - (i + 0.5) / values.length))
                        .max()
                        .orElseThrow())
                .isLessThan(BOUND);
    }

    private static double fraction(List<ParticleState> particles, Predicate<ParticleState> test) {
        return (double) particles.stream().filter(test).count() / particles.size();
    }

    private static double azimuth(ParticleState particle) {
        return (Math.toDegrees(Math.atan2(-particle.z(), particle.x())) + 360) % 360;
    }

    /** The integral of R + r·cos φ round the tube, for R = 2 and r = 1. */
    private static double fractionOfTorusSurface(ParticleState particle) {
        double angle = Math.atan2(particle.y(), particle.radius() - 2);
        return (2 * (angle + Math.PI) + Math.sin(angle)) / (4 * Math.PI);
    }
}
