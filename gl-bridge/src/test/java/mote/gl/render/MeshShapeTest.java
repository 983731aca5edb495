package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import mote.base.json.JsonPath;
import mote.model.asset.RgbaImage;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.spi.Rotation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shapes, sides and directions of meshes, from a project to pixels. */
class MeshShapeTest extends MaterialRendererTest {
    @Test
    void anArcIsSweptFromTailToHeadAndFadesAtItsRims() {
        String arc = "{renderType: 'ParametricMesh', configurationData: {form: {type: 'Arc', innerRadius: 0.25, radius:"
                + " 0.5, arc: 360}, %s}}";
        String upright = "rotation: [90, 0, 0]";
        RgbaImage swept = draw(
                project(
                        0,
                        arc.formatted(
                                "tail: {keys: [{value: 0.25}]}, head: {keys: [{interpolation: 'Linear'}, {time: 1,"
                                        + " value: 1}]}"),
                        "",
                        upright),
                FRONT);

        assertThat(bounds(swept)).containsExactly(10, 10, 50, 50);
        assertLight(swept, 45, 45, 0, 0, 0);
        // Pixel 85 is 0.775 of the way out, and so 0.45 of the way into the fade.
        double faded = 0.45 * 0.45 * (3 - 2 * 0.45);
        assertLight(
                draw(project(0, arc.formatted("edgeFade: [0, 0.5]"), "", upright), FRONT), 85, 49, faded, faded, faded);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "type: 'Cylinder', height: 0.25 | 10, 30, 90, 50",
                "type: 'Cone', topRadius: 0.25, height: 0.5 | 30, 10, 70, 50",
                "type: 'Dome', radius: 0.5 | 10, 10, 90, 50"
            })
    void eachFormHasItsSizeAndFacesOutward(String form, String box) {
        RgbaImage image = draw(
                project(
                        0,
                        "{renderType: 'ParametricMesh', configurationData: {twoSided: false, form: {" + form
                                + ", arc: 360}}}",
                        "",
                        ""),
                FRONT.toOrthographic());
        double[] expected = Arrays.stream(box.split(", ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();

        assertThat(Arrays.stream(bounds(image)).asDoubleStream().toArray()).containsExactly(expected, within(1.0));
        // Half of the way round is the far half, which shows only its inside.
        assertThat(bounds(draw(
                        project(
                                0,
                                "{renderType: 'ParametricMesh', configurationData: {twoSided: false, form: {" + form
                                        + ", arc: 180}}}",
                                "",
                                ""),
                        FRONT.toOrthographic()))[2])
                .isZero();
    }

    @Test
    void aMeshCanShowItsBackAndPointAlongItsVelocity() {
        String mesh = "{renderType: 'Mesh', configurationData: {modelId: 0, lit: false, %s}}";
        String rotated = "rotation: [0, 180, 0]; scale: [1, 4, 1]";

        assertThat(bounds(draw(project(0, mesh.formatted("twoSided: false"), "", rotated), FRONT))[2])
                .isZero();
        assertThat(bounds(draw(project(0, mesh.formatted("twoSided: true"), "", rotated), FRONT)))
                .containsExactly(45, 30, 55, 70);
        assertThat(bounds(draw(
                        project(
                                0,
                                mesh.formatted("alignToVelocity: true"),
                                "",
                                "scale: [1, 4, 1]; linearVelocity: [2, 0, 0]"),
                        FRONT)))
                .containsExactly(40, 45, 80, 55);
    }

    @Test
    void aMeshPointsAlongItsVelocityHoweverItsEmitterIsRotated() {
        Project upright = project(
                0,
                "{renderType: 'Mesh', configurationData: {modelId: 0, lit: false, alignToVelocity: true}}",
                "",
                "scale: [1, 4, 1]; linearVelocity: [0, 2, 0]");
        Project rotated = ModuleCatalog.builtIn()
                .root(upright)
                .find(JsonPath.parse(
                        "assets/particleEffectDescriptors/0/emitterSpawnContexts/0/initialMotionState/rotation"))
                .orElseThrow()
                .replace(new Rotation(0, 0, -90), Project.class);

        assertThat(bounds(draw(rotated, FRONT))).containsExactly(40, 45, 80, 55);
    }
}
