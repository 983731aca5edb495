package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.render.build.ElementListBuilder;
import mote.render.element.Primitive;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.Rotation;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Materials and parametric meshes, from a project to pixels. Unless told otherwise a shape fills the middle 80 × 80.
 */
class MaterialShaderTest extends RendererTest {
    private static final int QUADRANTS = 0;
    private static final int GREYS = 1;
    private static final int WHITE = 2;

    /** Four squares: red and green above, blue and white below. Four columns of grey: 0, 0.2, 0.6 and 1. */
    private static final List<RgbaImage> IMAGES = List.of(
            enlarged(2, 0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFFFFFF),
            enlarged(4, 0x000000FF, 0x333333FF, 0x999999FF, 0xFFFFFFFF),
            RgbaImage.WHITE);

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

    /** Halfway through a life of one second. */
    private RgbaImage draw(Project project, Viewpoint viewpoint) {
        Map<String, LoadResult<RgbaImage>> images = new HashMap<>();
        IMAGES.forEach(image -> images.put("" + images.size(), new LoadResult<>(image, null, "")));
        LoadedAssets assets = new LoadedAssets(images, Map.of("square", new LoadResult<>(square(), null, "")));
        Simulation simulation = new Simulation(project, assets, WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        simulation.step();
        new ElementListBuilder(simulation).fill(list, viewpoint, _ -> true);
        return renderer.renderImage(list, new FrameSettings(100, 100, 0, viewpoint, PLAIN, ViewBackground.BLACK));
    }

    private static Project project(int seed, Shape shape, String material, String spawn, int image) {
        return project(
                seed,
                shape.render.formatted(image),
                material,
                (shape == Shape.PATH ? "position: [0, -4, 0]; " : "") + spawn);
    }

    private static Project project(int seed, String render, String material, String spawn) {
        return parse(
                seed, "{id: 0" + (material.isEmpty() ? "" : ", " + material) + "}", List.of(render), List.of(spawn));
    }

    /** A spawn is attributes and their constant values, with semicolons between. */
    private static Project parse(int seed, String material, List<String> renders, List<String> spawns) {
        IntFunction<String> spawner = id -> Stream.of(
                        ("scale: [8, 8, 8]; lifetime: 1; linearVelocity: [0, 0, 0]; " + spawns.get(id)).split(";", -1))
                .filter(entry -> !entry.isBlank())
                .map(entry -> entry.replaceFirst(": (.*)", "AttributeGenerator: {type: 'Constant', value: $1}"))
                .collect(Collectors.joining(",", "{id: " + id + ",", "}"));
        String text = "{seed: " + seed + ", stepsPerSecond: 2, assets: {materials: [" + material
                + "], models: [{id: 0, path: 'square'}], emissionPatterns: [{id: 0, type: 'SingleBurst', count: 1}]"
                + ", images: " + each(IMAGES.size(), id -> "{id: " + id + ", path: '" + id + "'}")
                + ", spriteSheetDescriptors: " + each(IMAGES.size(), id -> "{id: " + id + ", imageId: " + id + "}")
                + ", particleSpawners: " + each(spawns.size(), spawner)
                + ", particleEmitterDescriptors: "
                + each(
                        renders.size(),
                        id -> "{id: " + id + ", dialect: 'mote', particleSpawnerId: " + id
                                + ", emissionPatternId: 0, shading: {materialId: 0}, renderConfiguration: "
                                + renders.get(id) + "}")
                + ", particleEffectDescriptors: [{id: 0, emitterSpawnContexts: "
                + each(renders.size(), id -> "{emitterDescriptorId: " + id + "}") + "}]}}";
        return Fixtures.project(text);
    }

    private static List<String> each(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).toList();
    }

    /** 64 pixels square, so that filtering blurs only the borders between the given texels. */
    private static RgbaImage enlarged(int columns, int... texels) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * 64 * 64);
        IntStream.range(0, 64 * 64)
                .forEach(i -> bytes.putInt(
                        texels[i / 64 * (texels.length / columns) / 64 * columns + i % 64 * columns / 64]));
        return new RgbaImage(64, 64, 4, bytes.array());
    }

    private static TriangleMesh square() {
        FloatBuffer vertices = FloatBuffer.allocate(6 * TriangleMesh.STRIDE);
        for (int[] corner : new int[][] {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
            vertices.put(new float[] {corner[0] - 0.5f, corner[1] - 0.5f, 0, 0, 0, 1, corner[0], corner[1], 1, 1, 1});
        }
        return new TriangleMesh(vertices.array());
    }
}
