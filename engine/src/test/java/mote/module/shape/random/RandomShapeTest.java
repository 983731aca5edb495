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
import mote.testing.Rig;
import mote.testing.Seen;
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
                uniform("type: 'RandomSphere', arc: 90", p -> bearing(p) / 90),
                uniform("type: 'Hemisphere', radius: 2, fill: 'Surface'", p -> p.y() / 2),
                uniform("type: 'Hemisphere'", p -> Math.pow(p.position().length(), 3)),
                uniform("type: 'Point'", p -> (p.velocity().z() + 1) / 2),
                uniform("type: 'Box', size: [2, 4, 6]", p -> (p.z() + 3) / 6),
                uniform("type: 'RandomDisc', radius: 3", p -> Math.pow(p.radius() / 3, 2)),
                uniform("type: 'RandomDisc', fill: 'Surface', arc: 270", p -> bearing(p) / 270),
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
                        RandomShapeTest::shareOfTorusSurface),
                uniform("type: 'Torus', radius: 2, tubeRadius: 1", p -> Math.pow(Math.hypot(p.radius() - 2, p.y()), 2)),
                uniform("type: 'Line', from: [0, 1, 0], to: [0, 5, 4]", p -> p.z() / 4));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("uniformQuantities")
    void isUniform(String shape, ToDoubleFunction<Seen> quantity) {
        assertUniform(births(Rig.lone().shape(shape)), quantity);
    }

    @Test
    void aSlowStreamFillsTheShapeAsABurstDoes() {
        Rig.Draft stream = Rig.lone()
                .shape("type: 'RandomDisc'")
                .born("lifetime", "1000")
                .emits("type: 'ConstantRate', rate: 50")
                .launched("timeRange: {duration: 160}");

        assertUniform(Seen.of(stream.after(160 * 60)), p -> p.radius() * p.radius());
    }

    @Test
    void aBoxsFacesGetTheirShareAndFaceOutward() {
        List<Seen> seen = births(Rig.lone().shape("type: 'Box', size: [1, 2, 4], fill: 'Surface'"));

        assertThat(share(seen, p -> Math.abs(p.x()) == 0.5 && p.velocity().x() == 2 * p.x()))
                .isCloseTo(8.0 / 14, within(BOUND));
        assertThat(share(seen, p -> Math.abs(p.y()) == 1 && p.velocity().y() == p.y()))
                .isCloseTo(4.0 / 14, within(BOUND));
        assertThat(share(seen, p -> Math.abs(p.z()) == 2 && p.velocity().z() == p.z() / 2))
                .isCloseTo(2.0 / 14, within(BOUND));
    }

    @Test
    void normalsPointTheWayTheHelpSays() {
        assertThat(births(Rig.lone().shape("type: 'RandomSphere', fill: 'Surface'")))
                .allSatisfy(p -> Seen.assertNear(p.velocity(), p.x(), p.y(), p.z(), 1e-5));
        assertThat(births(Rig.lone().shape("type: 'Ring'")))
                .allSatisfy(p -> Seen.assertNear(p.velocity(), p.x(), 0, p.z(), 1e-5));
        assertThat(births(Rig.lone().shape("type: 'RandomCone', radius: 1, angle: 30, fill: 'Surface'")))
                .allSatisfy(p -> Seen.assertNear(p.velocity(), p.x() / 2, Math.sqrt(0.75), p.z() / 2, 1e-5));
        assertThat(births(Rig.lone().shape("type: 'Line'")))
                .allSatisfy(p -> assertThat(
                                Math.hypot(p.velocity().y(), p.velocity().z()))
                        .isCloseTo(1, within(1e-5)));
    }

    @Test
    void spreadIsUniformOverItsCapAroundAnyNormal() {
        List<Seen> seen = Seen.of(still(Rig.lone().shape("type: 'RandomSphere', fill: 'Surface'"))
                .born("linearVelocity", "{type: 'AlongNormal', spread: 60, speed: {type: 'Constant', value: 1}}")
                .after(1));

        assertThat(seen).allSatisfy(p -> assertThat(p.velocity().length()).isCloseTo(1, within(1e-4f)));
        assertUniform(
                seen,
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
        Rig.Draft emitter = new Rig()
                .model(new TriangleMesh(vertices.array()))
                .emitter(0)
                .shape("type: 'MeshSurface', modelId: 0, scale: 2");
        List<Seen> seen = births(emitter);

        assertThat(share(seen, p -> p.z() > 1)).isCloseTo(0.75, within(BOUND));
        assertUniform(seen, p -> Math.pow(1 - p.y() / 2, 2));
        assertThat(seen).allSatisfy(p -> Seen.assertNear(p.velocity(), 0, 0, 1, 1e-5));
    }

    @Test
    void anImageIsRevealedInItsColours() {
        // Top left opaque red, top right half-opaque mid grey, and the bottom row clear.
        RgbaImage picture = new RgbaImage(
                2,
                2,
                4,
                ByteBuffer.allocate(16).putInt(0xFF0000FF).putInt(0x80808080).array());
        Function<String, List<Seen>> bornOn = keys ->
                births(new Rig().image(picture).emitter(0).shape("type: 'Image', imageId: 0, width: 2, " + keys));

        List<Seen> both = bornOn.apply("threshold: 0.25");
        assertUniform(both, p -> (p.x() + 1) / 2);
        assertUniform(both, Seen::y);
        assertThat(both).allSatisfy(p -> assertThat(p.color().g()).isCloseTo(p.x() < 0 ? 0 : 0.2159f, within(1e-4f)));
        assertUniform(bornOn.apply("threshold: 0.75"), p -> -p.x());
        assertUniform(bornOn.apply("threshold: 0.25, invert: true"), p -> -p.y());
        assertThat(bornOn.apply("takeColor: false")).extracting(Seen::color).containsOnly(Rgba.WHITE);
    }

    @Test
    void aClearImageShowsNothingAndSaysSo() {
        Rig.Draft emitter =
                new Rig().image(new RgbaImage(2, 2, 4, new byte[16])).emitter(0).shape("type: 'Image', imageId: 0");

        assertThat(births(emitter)).hasSize(COUNT).allMatch(p -> p.color().a() == 0);
        assertThat(new Validator(ModuleCatalog.builtIn())
                        .checkFor(
                                TargetRuntime.MOTE,
                                emitter.rig().project(),
                                emitter.rig().assets()))
                .singleElement()
                .satisfies(
                        problem ->
                                assertThat(problem.severity(TargetRuntime.MOTE)).isEqualTo(Severity.WARNING),
                        problem -> assertThat(problem.message()).contains("no pixel"));
    }

    @Test
    void aRollFromNoneToAFullTurnIsEveryRoll() {
        assertUniform(
                births(Rig.lone().born("rotation", "{type: 'Random', maximum: [0, 0, 360]}")), p -> p.roll() / 360);
    }

    @Test
    void nestedGeneratorsWithOneSeedAreIndependent() {
        List<Seen> seen = births(Rig.lone()
                .born(
                        "scale",
                        "{type: 'ValueStrength', valueGenerator: {type: 'Random', maximum: [0, 0, 1]},"
                                + " strengthGenerator: {type: 'Random', maximum: 1}}"));

        // If they used the same random number, the mean of the product would be 1/3.
        assertThat(seen.stream().mapToDouble(p -> p.scale().z()).average().orElseThrow())
                .isCloseTo(0.25, within(0.01));
    }

    private static Arguments uniform(String shape, ToDoubleFunction<Seen> quantity) {
        return Arguments.of(shape, quantity);
    }

    /** Spawns particles that stay where they were spawned, and have their normals as their velocities. */
    private static List<Seen> births(Rig.Draft emitter) {
        return Seen.of(still(emitter)
                .born("linearVelocity", "{type: 'AlongNormal', speed: {type: 'Constant', value: 1}}")
                .after(1));
    }

    private static Rig.Draft still(Rig.Draft emitter) {
        return emitter.burst(COUNT).with("speedOverLife: {keys: [{value: 0}]}");
    }

    private static void assertUniform(List<Seen> seen, ToDoubleFunction<Seen> quantity) {
        double[] values = seen.stream().mapToDouble(quantity).sorted().toArray();
        assertThat(values.length).isCloseTo(COUNT, within(1));
        assertThat(values[0]).isGreaterThan(-1e-4);
        assertThat(values[values.length - 1]).isLessThan(1 + 1e-4);
        assertThat(IntStream.range(0, values.length)
                        .mapToDouble(i -> Math.abs(values[i] - (i + 0.5) / values.length))
                        .max()
                        .orElseThrow())
                .isLessThan(BOUND);
    }

    private static double share(List<Seen> seen, Predicate<Seen> test) {
        return (double) seen.stream().filter(test).count() / seen.size();
    }

    private static double bearing(Seen particle) {
        return (Math.toDegrees(Math.atan2(-particle.z(), particle.x())) + 360) % 360;
    }

    /** The integral of R + r·cos φ round the tube, for R = 2 and r = 1. */
    private static double shareOfTorusSurface(Seen particle) {
        double turn = Math.atan2(particle.y(), particle.radius() - 2);
        return (2 * (turn + Math.PI) + Math.sin(turn)) / (4 * Math.PI);
    }
}
