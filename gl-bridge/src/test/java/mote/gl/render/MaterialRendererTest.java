package mote.gl.render;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.Project;
import mote.render.build.ElementListBuilder;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;

/** Makes and draws projects whose emitters have one particle each, and share a material. */
abstract class MaterialRendererTest extends RendererTest {
    static final int QUADRANTS = 0;
    static final int GREYS = 1;
    static final int WHITE = 2;

    /** Four squares: red and green above, blue and white below. Four columns of grey: 0, 0.2, 0.6 and 1. */
    private static final List<RgbaImage> IMAGES = List.of(
            enlarged(2, 0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFFFFFF),
            enlarged(4, 0x000000FF, 0x333333FF, 0x999999FF, 0xFFFFFFFF),
            RgbaImage.WHITE);

    /** Halfway through a life of one second. */
    RgbaImage draw(Project project, Viewpoint viewpoint) {
        Map<String, LoadResult<RgbaImage>> images = new HashMap<>();
        IMAGES.forEach(image -> images.put("" + images.size(), new LoadResult<>(image, null, "")));
        LoadedAssets assets = new LoadedAssets(images, Map.of("square", new LoadResult<>(square(), null, "")));
        Simulation simulation = new Simulation(project, assets, WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        simulation.step();
        new ElementListBuilder(simulation).fill(list, viewpoint, _ -> true);
        return renderer.renderImage(list, new FrameSettings(100, 100, 0, viewpoint, PLAIN, ViewBackground.BLACK));
    }

    static Project project(int seed, String render, String material, String spawn) {
        return parse(
                seed, "{id: 0" + (material.isEmpty() ? "" : ", " + material) + "}", List.of(render), List.of(spawn));
    }

    /** A spawn is attributes and their constant values, with semicolons between. */
    static Project parse(int seed, String material, List<String> renders, List<String> spawns) {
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
