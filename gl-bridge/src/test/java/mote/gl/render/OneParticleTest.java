package mote.gl.render;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.draw.SceneLight;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.render.build.ElementListBuilder;
import mote.render.element.StageFrame;
import mote.render.element.TextureBinding;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.Rgba;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import org.junit.jupiter.api.BeforeEach;

/** One particle, 8 m wide, half a second into a life of two. Each field is a piece of its project's file. */
abstract class OneParticleTest extends RendererTest {
    String root;
    String material;
    String render;
    String shading;
    String emitter;
    String spawner;
    String sheet;
    List<RgbaImage> images;
    ViewBackground background;
    Viewpoint viewpoint;
    Consumer<EffectInstance> control;

    @BeforeEach
    void reset() {
        root = material = shading = emitter = spawner = sheet = "";
        render = "{renderType: 'Billboard', configurationData: {spriteSheetId: 0}}";
        images = List.of(RgbaImage.WHITE);
        background = ViewBackground.BLACK;
        viewpoint = FRONT;
        control = _ -> {};
    }

    /** Nodes count from 1, and 0 is the output. A node is its type and any properties, and a wire is like 1.UV>2.uv. */
    static String graph(String wires, String... nodes) {
        return "graph: {nodes: [{id: 0, type: 'Output'}"
                + IntStream.range(0, nodes.length)
                        .mapToObj(i -> ", {id: " + (i + 1)
                                + nodes[i].replaceFirst("(\\w+)( .*)?", ", type: '$1',$2")
                                        .replaceAll(",$", "") + "}")
                        .collect(Collectors.joining())
                + "], wires: ["
                + wires.replaceAll(
                        "(\\d+)\\.([\\w ]+)>(\\d+)\\.(\\w+)", "{from: $1, output: '$2', to: $3, input: '$4'}")
                + "]}";
    }

    /** Texels are 0xRRGGBBAA, top row first. */
    static RgbaImage image(int width, int... texels) {
        return texture(TextureBinding.Sampling.SRGB_CLAMPED, width, texels).pixels();
    }

    /** Returns the stage's floor, seen from five metres above with −Z at the top, under some light. */
    void lookDownAtTheFloor(SceneLight light) {
        viewpoint = new Viewpoint(new Vec3(0, 5, 1e-4f), Vec3.ZERO, 90);
        background =
                new ViewBackground(new Rgba(0, 0, 0, 1), false, null, new StageFrame(light, true, List.of()), false);
    }

    Simulation simulate() {
        String text = "{stepsPerSecond: 2, " + root + " assets: {materials: [{id: 0"
                + (material.isEmpty() ? "" : ", " + material) + "}],"
                + " emissionPatterns: [{id: 0, type: 'SingleBurst', count: 1}], spriteSheetDescriptors: [{" + sheet
                + " id: 0, imageId: 0}], images: "
                + IntStream.range(0, images.size())
                        .mapToObj(id -> "{id: " + id + ", path: '" + id + "'}")
                        .toList()
                + ", particleSpawners: ["
                + constants("scale: [8, 8, 8]; lifetime: 2; linearVelocity: [0, 0, 0]; " + spawner) + "],"
                + " particleEmitterDescriptors: [{" + emitter
                + " id: 0, dialect: 'mote', particleSpawnerId: 0, emissionPatternId: 0, shading: {" + shading
                + " materialId: " + (material.isEmpty() ? "null" : "0") + "}, renderConfiguration: " + render + "}],"
                + " particleEffectDescriptors: [{id: 0, emitterSpawnContexts: [{emitterDescriptorId: 0}]}]}}";
        Map<String, LoadResult<RgbaImage>> loaded = new HashMap<>();
        images.forEach(image -> loaded.put("" + loaded.size(), new LoadResult<>(image, null, "")));
        Simulation simulation = new Simulation(
                Fixtures.project(text),
                new LoadedAssets(loaded, Map.of()),
                WorkerPool.SINGLE_THREADED,
                new TableCache(),
                renderer.gpuSimulator().capabilities());
        control.accept(simulation.play(0, 0));
        simulation.step();
        return simulation;
    }

    RgbaImage draw() {
        return draw(simulate());
    }

    RgbaImage draw(Simulation simulation) {
        new ElementListBuilder(simulation).fill(list, viewpoint, _ -> true);
        return renderer.renderImage(list, new FrameSettings(100, 100, 0, viewpoint, PLAIN, background));
    }

    private static String constants(String attributes) {
        Map<String, String> byName = new LinkedHashMap<>();
        Stream.of(attributes.split(";", -1))
                .filter(entry -> !entry.isBlank())
                .forEach(entry -> byName.put(entry.strip().split(":", -1)[0], entry));
        return byName.values().stream()
                .map(entry -> entry.replaceFirst(": (.*)", "AttributeGenerator: {type: 'Constant', value: $1}"))
                .collect(Collectors.joining(",", "{id: 0,", "}"));
    }
}
