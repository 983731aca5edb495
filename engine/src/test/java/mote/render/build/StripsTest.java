package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StripsTest {
    private static final Viewpoint FRONT = new Viewpoint(new Vec3(0, 0, 10), Vec3.ZERO, 45).toOrthographic();

    /** One side of a strip at one point. */
    private record Corner(double x, double y, double z, double u, double v, double red) {}

    @Test
    void aTrailTakesItsWidthCurveGradientAndBlendFromHeadToTail() {
        ElementList list = build(
                TestProject.singleEmitter()
                        .initial("linearVelocity", "[6, 0, 0]")
                        .with("trailConfiguration: {pathConfiguration: {startThickness: 2, endThickness: 2,"
                                + " colorGradient: [], blend: 'Multiply', widthCurve: {keys: [{value: 1,"
                                + " interpolation: 'Linear'}, {time: 1}]}, gradient: {colors: [{color: [4, 0, 0]},"
                                + " {time: 1, color: [0, 0, 0]}]}}}"),
                11);

        assertThat(list.runs().getFirst().primitive().renderState().blend()).isEqualTo(BlendMode.MULTIPLY);
        assertThat(corners(list)).hasSize(24).allSatisfy(corner -> {
            assertThat(Math.abs(corner.y())).isCloseTo(corner.x() / 1.1, within(1e-4));
            assertThat(corner.red()).isCloseTo(4 * corner.x() / 1.1, within(1e-3));
        });
    }

    @Test
    void aTiledTextureStaysWhereItWasLaid() {
        TestProject.EmitterBuilder trail = new TestProject()
                .image(RgbaImage.WHITE)
                .emitter(0)
                .initial("linearVelocity", "[6, 0, 0]")
                .with("trailConfiguration: {maximumSegmentCount: 5, pathConfiguration: {startThickness: 0.25, image:"
                        + " {imageId: 0, repeatStretch: 2}}}");

        assertThat(corners(build(trail, 40)))
                .isNotEmpty()
                .allSatisfy(corner -> assertThat(corner.v()).isCloseTo(corner.x() / 0.5, within(1e-3)));
    }

    @Test
    void aSmoothedBladeSweepsARingBetweenItsHiltAndItsTip() {
        Function<Integer, List<Corner>> trail = smoothing -> corners(build(
                TestProject.singleEmitter()
                        .with("space: 'Local', trailConfiguration: {blade: {hilt: [0, 1, 0], tip: [0, 3, 0]},"
                                + " pathConfiguration: {smoothing: "
                                + smoothing + "}}")
                        .launched("keys: [{interpolation: 'Linear'}, {time: 1, rotation: [0, 0, 1200]}]"),
                12));

        assertThat(trail.apply(0))
                .hasSize(2 * 13)
                .allSatisfy(corner ->
                        assertThat(Math.hypot(corner.x(), corner.y())).isCloseTo(1 + 2 * corner.u(), within(1e-4)));
        // A straight chord across 20° would dip to 2.954.
        assertThat(trail.apply(3))
                .hasSize(2 * 49)
                .filteredOn(corner -> corner.u() == 1 && corner.v() > 0.1 && corner.v() < 0.9)
                .allSatisfy(
                        corner -> assertThat(Math.hypot(corner.x(), corner.y())).isCloseTo(3, within(0.005)));
    }

    @Test
    void aStripRunsThroughEachInstancesParticlesInSpawnOrder() {
        TestProject rig = TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 120")
                .initial("linearVelocity", "[12, 0, 0]")
                .with("renderConfiguration: {renderType: 'Strip', configurationData: {smoothing: 0}}")
                .owner();
        Simulation simulation = rig.play();
        simulation.play(0, 0).settings.destination.moveTo(0, 5, 0);
        ElementList list = new ElementList();
        new ElementListBuilder(Fixtures.run(simulation, 5)).fill(list, FRONT, _ -> true);

        assertThat(list.runs())
                .singleElement()
                .extracting(ElementList.Run::count)
                .isEqualTo(2 * 10);
        assertThat(corners(list)).allSatisfy(corner -> {
            assertThat(Math.abs(corner.y() - (corner.y() > 2 ? 5 : 0))).isCloseTo(0.1, within(1e-5));
            assertThat(corner.v()).isCloseTo(1 - corner.x() / 0.9, within(1e-4));
        });
    }

    @Test
    void aBeamWithoutJaggednessIsAStraightTaperedLineToItsParameter() {
        TestProject.EmitterBuilder laser = new TestProject()
                .root("parameters: [{type: 'Vector', value: [1, 4, 0]}]")
                .emitter(0)
                .initial("position", "[1, 0, 0]")
                .with(beam("jaggedness: 0, branches: 0, endIsInWorld: true, taper: {keys: [{value: 1,"
                                + " interpolation: 'Linear'}, {time: 1}]}")
                        + ", bindings: [{property: 'renderConfiguration/configurationData/end', parameter: 'target'}]");

        assertThat(corners(build(laser, 1)))
                .anyMatch(corner -> corner.y() == 4)
                .allSatisfy(corner ->
                        assertThat(Math.abs(corner.x() - 1)).isCloseTo(0.1 * (1 - corner.y() / 4), within(1e-5)));
    }

    @Test
    void aBeamThatEndsInItsEffectMovesTurnsAndScalesWithIt() {
        Simulation simulation = TestProject.singleEmitter()
                .initial("position", "[1, 0, 0]")
                .initial("scale", "[0, 0, 0]")
                .with(beam("jaggedness: 0, branches: 0, detail: 0, end: [0, 4, 0], endIsInEffect: true"))
                .owner()
                .play();
        simulation
                .playing()
                .getFirst()
                .settings
                .destination
                .set(new Matrix4f()
                        .translate(10, 1, 0)
                        .rotateZ((float) Math.PI / 2)
                        .scale(2)
                        .get(new float[16]));

        assertThat(corners(Fixtures.drawn(Fixtures.run(simulation, 1), Viewpoint.CONFETTI, 0)))
                .extracting(corner -> List.of((int) Math.round(corner.x()), (int) Math.round(corner.y())))
                .containsOnly(List.of(10, 3), List.of(2, 1));
    }

    @Test
    void aBeamKeepsItsEndsAndItsPathUntilItStrikesAgain() {
        TestProject.EmitterBuilder bolt =
                TestProject.singleEmitter().initial("scale", "[0, 0, 0]").with(beam("branches: 0, restrikeRate: 5"));
        List<Corner> first = corners(build(bolt, 1));

        assertThat(first)
                .filteredOn(corner -> corner.v() == 0 || corner.v() == 1)
                .hasSize(4)
                .allMatch(corner -> corner.x() == 0 && corner.y() == 3 * corner.v());
        assertThat(first.stream()
                        .mapToDouble(corner -> Math.abs(corner.x()))
                        .max()
                        .orElseThrow())
                .isBetween(0.05, 3 * 0.12 / (1 - 0.58));
        assertThat(corners(build(bolt, 11))).isEqualTo(first);
        assertThat(corners(build(bolt, 13))).isNotEqualTo(first);
    }

    @Test
    void branchesLeaveTheBeamAtTheirAngle() {
        List<Corner> corners = corners(build(
                TestProject.singleEmitter()
                        .initial("scale", "[0, 0, 0]")
                        .with(beam("jaggedness: 0, branches: 1, branchAngle: 60, branchLength: 0.5")),
                1));
        Corner root =
                corners.stream().filter(corner -> corner.v() == 0).toList().getLast();
        Corner tip = corners.getLast();
        double length = Math.hypot(Math.hypot(tip.x(), tip.z()), tip.y() - root.y());

        assertThat(root.y()).isBetween(0.2, 2.7);
        assertThat(length).isBetween(0.75, 1.5);
        assertThat((tip.y() - root.y()) / length).isCloseTo(0.5, within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.25f, 0.9f})
    void drawingBetweenStepsMovesParticlesAndTrailHeadsSmoothly(float lag) {
        TestProject rig = TestProject.singleEmitter()
                .initial("lifetime", "1")
                .initial("linearVelocity", "[60, 0, 0]")
                .visual("type: 'SizeOverLife', curve: {keys: [{interpolation: 'Linear'}, {time: 1, value: 300}]}")
                .with("trailConfiguration: {}")
                .owner();
        Simulation simulation = rig.play();
        simulation.keepPreviousStep();
        ElementList list = Fixtures.drawn(Fixtures.run(simulation, 10), FRONT, lag);
        int sprite = list.runs().getLast().first();

        assertThat(list.array()[sprite]).isCloseTo(10 - lag, within(1e-4f));
        assertThat(list.array()[sprite + Element.SIZE]).isCloseTo(10 - lag, within(1e-3f));
        assertThat(corners(list).getLast().x()).isCloseTo(10 - lag, within(1e-3));
    }

    private static String beam(String keys) {
        return "renderConfiguration: {renderType: 'Beam', configurationData: {" + keys + "}}";
    }

    private static ElementList build(TestProject.EmitterBuilder emitter, int steps) {
        ElementList list = new ElementList();
        new ElementListBuilder(emitter.after(steps)).fill(list, FRONT, _ -> true);
        return list;
    }

    /** Returns the two sides of each point of the first run, as they are seen from the front. */
    private static List<Corner> corners(ElementList list) {
        float[] floats = list.array();
        List<Corner> corners = new ArrayList<>();
        for (int at = 0; at < list.runs().getFirst().count() * Element.STRIDE; at += Element.STRIDE) {
            float width = floats[at + Element.SIZE];
            Vector3f direction =
                    new Vector3f(Arrays.copyOfRange(floats, at + Element.DIRECTION, at + Element.DIRECTION + 3));
            Vector3f side = ((int) floats[at + Element.TAG] & Element.BLADE) != 0
                    ? direction
                    : new Vector3f(0, 0, 1).cross(direction).normalize(width);
            for (int u = 0; u < 2; u++) {
                corners.add(new Corner(
                        floats[at] + (u - 0.5) * side.x,
                        floats[at + 1] + (u - 0.5) * side.y,
                        floats[at + 2] + (u - 0.5) * side.z,
                        u,
                        floats[at + Element.V],
                        floats[at + Element.COLOR]));
            }
        }
        return corners;
    }
}
