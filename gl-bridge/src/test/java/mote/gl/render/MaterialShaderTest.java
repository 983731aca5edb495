package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;
import mote.model.project.Project;
import mote.render.element.Primitive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Materials, from a project to pixels. Unless told otherwise a shape fills the middle 80 × 80. */
class MaterialShaderTest extends MaterialRendererTest {
    /** Three ways to cover the same square with V upward. */
    enum Shape {
        SPRITE("{renderType: 'Billboard', configurationData: {spriteSheetId: %d}}"),
        MESH("{renderType: 'Mesh', configurationData: {modelId: 0, imageId: %d, lit: false}}"),

        PATH("{renderType: 'Beam', configurationData: {imageId: %d, end: [0, 8, 0], jaggedness: 0, branches: 0,"
                + " taper: {}}}");

        private final String render;

        Shape(String render) {
            this.render = render;
        }
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void tilingAndScrollingMoveTheTexture(Shape shape) {
        RgbaImage plain = renderShape(shape, QUADRANTS, "");
        assertLight(plain, column(shape, 0.25), 30, 1, 0, 0);
        assertLight(plain, column(shape, 0.75), 30, 0, 1, 0);
        assertLight(renderShape(shape, QUADRANTS, "tiling: [2, 1]"), column(shape, 0.625), 70, 0, 0, 1);
        assertLight(renderShape(shape, QUADRANTS, "tiling: [2, 1]"), column(shape, 0.375), 70, 1, 1, 1);
        // Half a second at half its height a second: what was at V = 0.875 has gone off the top and come in at the
        // bottom.
        assertLight(renderShape(shape, QUADRANTS, "scroll: [0, 0.5]"), column(shape, 0.25), 80, 1, 0, 0);
        assertLight(renderShape(shape, QUADRANTS, "scroll: [0, 0.5]"), column(shape, 0.25), 40, 0, 0, 1);
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void aSecondTextureMasksAndWarps(Shape shape) {
        String layer = "layer: {imageId: " + GREYS + ", randomOffset: false, ";

        assertLight(renderShape(shape, WHITE, layer + "mask: 0.5}"), column(shape, 0.375), 50, 0.6, 0.6, 0.6);
        assertLight(
                renderShape(shape, WHITE, layer + "mask: 1, scroll: [0.5, 0]}"),
                column(shape, 0.875),
                50,
                0.6,
                0.6,
                0.6);
        // White pushes by the whole warp along both axes, so the blue quarter shows the green one.
        assertLight(
                renderShape(shape, QUADRANTS, "layer: {imageId: " + WHITE + ", warp: 0.5}"),
                column(shape, 0.25),
                70,
                0,
                1,
                0);
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void dissolvingEatsTheDarkPartsBehindAGlowingEdge(Shape shape) {
        RgbaImage image = renderShape(
                shape,
                WHITE,
                "layer: {imageId: " + GREYS
                        + ", randomOffset: false}, dissolve: {edgeWidth: 0.4, edgeColor: [0.8, 0, 0]}",
                "color: [0.1, 0.1, 0.1, 1]");

        // Halfway through life the cut is at 0.3, so the grey of 0.6 is a quarter of the way into the glow.
        assertLight(image, column(shape, 0.375), 50, 0, 0, 0);
        assertLight(image, column(shape, 0.625), 50, 0.3, 0.1, 0.1);
        assertLight(image, column(shape, 0.875), 50, 0.1, 0.1, 0.1);
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void aRampColoursGreys(Shape shape) {
        RgbaImage image = renderShape(
                shape, GREYS, "ramp: {colors: [{color: [0, 0, 1]}, {time: 1, color: [1, 0, 0]}], alphas: []}");

        assertLight(image, column(shape, 0.375), 50, 0.2, 0, 0.8);
        assertLight(image, column(shape, 0.625), 50, 0.6, 0, 0.4);
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void aRampKeepsANarrowBand(Shape shape) {
        RgbaImage image = renderShape(
                shape,
                GREYS,
                "ramp: {colors: [{time: 0.595, color: [0, 0, 1]}, {time: 0.595, color: [1, 0, 0]}, {time: 0.602, color: [1, 0, 0]}, {time: 0.602, color: [0, 0, 1]}], alphas: []}");

        assertLight(image, column(shape, 0.375), 50, 0, 0, 1);
        assertLight(image, column(shape, 0.625), 50, 1, 0, 0);
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void itFadesNearTheCamera(Shape shape) {
        assertLight(renderShape(shape, WHITE, "cameraFade: 8"), 50, 50, 0.25, 0.25, 0.25);
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void aMinimumWidthIsInPixels(Shape shape) {
        int[] box = bounds(renderShape(shape, WHITE, "minimumWidth: 6", "scale: [0.01, 0.01, 0.01]"));

        assertThat(box[2] - box[0]).isEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource(Shape.class)
    void someParticlesAreFlippedAndSomeNot(Shape shape) {
        Set<Integer> greens = IntStream.range(0, 12)
                .mapToObj(seed -> draw(project(seed, shape, "flipAcross: true", "", QUADRANTS), FRONT)
                        .channel(30, 30, 1))
                .collect(Collectors.toSet());

        assertThat(greens).containsExactlyInAnyOrder(0, 255);
    }

    @Test
    void fresnelLightsWhatTurnsAway() {
        String fresnel = "fresnel: {power: 1, color: [1, 0, 0]}";
        // Pixel 81 is 0.7875 of the way from the middle to the edge.
        double rim = 1 - Math.sqrt(1 - 0.7875 * 0.7875);
        String black = "color: [0, 0, 0, 1]";

        assertLight(renderShape(Shape.SPRITE, WHITE, fresnel, black), 81, 50, rim, 0, 0);
        assertLight(renderShape(Shape.PATH, WHITE, fresnel, black), 81, 20, rim, 0, 0);
        assertLight(
                draw(
                        project(
                                0,
                                "{renderType: 'ParametricMesh', configurationData: {form: {type: 'Cylinder'}}}",
                                fresnel,
                                black),
                        FRONT.toOrthographic()),
                81,
                20,
                rim,
                0,
                0);
        assertLight(
                renderShape(Shape.PATH, WHITE, "fresnel: {power: 1, color: [0, 0, 0], centerOpacity: 0}"),
                81,
                20,
                rim,
                rim,
                rim);
    }

    @Test
    void emittersThatShareAMaterialKeepTheirOwnTextures() {
        Project project = parse(
                0,
                "{id: 0}",
                List.of(
                        Shape.SPRITE.render.formatted(QUADRANTS),
                        Shape.SPRITE.render.formatted(GREYS),
                        Shape.PATH.render.formatted(WHITE)),
                List.of(
                        "scale: [2, 2, 2]; position: [-3, 0, 0]",
                        "scale: [4, 2, 2]; position: [2, 0, 0]",
                        "scale: [1, 1, 1]; position: [-1, -4, 0]"));
        RgbaImage image = draw(project, FRONT);

        assertLight(image, 15, 45, 1, 0, 0);
        assertLight(image, 25, 55, 1, 1, 1);
        assertBytes(image, 75, 50, 0x99, 0x99, 0x99);
        assertLight(image, 40, 20, 1, 1, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Camera", "Velocity", "Axis", "Flat"})
    void aMaterialThatChangesNothingLeavesABillboardAsItWas(String facing) {
        String render = "{renderType: 'Billboard', configurationData: {spriteSheetId: 0, facing: '" + facing
                + "', axis: [1, 2, 3], pivot: [0.25, -0.5], stretch: 0.5}}";
        String spawn = "scale: [3, 2, 1]; rotation: [0, 0, 30]; linearVelocity: [2, -1, 1]";
        RgbaImage withMaterial = draw(project(0, render, "", spawn), FRONT);
        RgbaImage plain = draw(project(0, render, "enabled: false", spawn), FRONT);

        assertThat(list.runs().getFirst().primitive()).isInstanceOf(Primitive.Sprites.class);
        assertThat(bounds(withMaterial)).isEqualTo(bounds(plain));
        assertThat(IntStream.range(0, 30_000)
                        .filter(i -> Math.abs(withMaterial.channel(i % 100, i / 100 % 100, i / 10_000)
                                        - plain.channel(i % 100, i / 100 % 100, i / 10_000))
                                > 24)
                        .count())
                .isLessThan(20);
    }

    /** The pixel at a U. A strip that runs upward has U = 0 on its right. */
    private static int column(Shape shape, double u) {
        return (int) Math.round(10 + 80 * (shape == Shape.PATH ? 1 - u : u));
    }

    private RgbaImage renderShape(Shape shape, int image, String material) {
        return renderShape(shape, image, material, "");
    }

    private RgbaImage renderShape(Shape shape, int image, String material, String spawn) {
        return draw(project(0, shape, material, spawn, image), FRONT);
    }

    private static Project project(int seed, Shape shape, String material, String spawn, int image) {
        return project(
                seed,
                shape.render.formatted(image),
                material,
                (shape == Shape.PATH ? "position: [0, -4, 0]; " : "") + spawn);
    }
}
