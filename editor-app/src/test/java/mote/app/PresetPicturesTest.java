package mote.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import mote.base.cache.TableCache;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.gl.render.ViewBackground;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.model.project.Project;
import mote.preset.Presets;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.Vec3;
import mote.testing.Symmetries;
import mote.validation.Validator;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Placing an instance of any preset does just that to its picture. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PresetPicturesTest {
    /** Any smaller, and the rasteriser's rule for a pixel on an edge, which does not mirror, decides too much. */
    private static final int SIDE = 192;

    private static final double SECONDS = 0.25;

    /** Larger effects are thinned to about this many particles, for a software renderer's sake. */
    private static final float PARTICLES = 5000;

    private final AppServices services = AppServices.load("");

    private OffscreenContext context;
    private OffscreenRenderer renderer;

    @BeforeAll
    void open() throws NoContextException {
        context = OffscreenContext.open();
        renderer = new OffscreenRenderer();
    }

    @AfterAll
    void close() {
        renderer.close();
        context.close();
    }

    /** Pixel art keeps to the grid of the world instead. */
    static List<String> names() {
        return Presets.names().stream()
                .filter(name -> !name.startsWith("pixel-"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aCameraThatIsPlacedWithItSeesTheSame(String name) throws Exception {
        Random random = new Random(name.hashCode());
        Matrix4f moved = new Matrix4f()
                .translate(random.nextFloat(-9, 9), random.nextFloat(-9, 9), 0)
                .scale(random.nextFloat(0.5f, 4));
        Project project = Symmetries.withShortPrewarming(services.preset(name).project());
        LoadedAssets assets = services.newAssetLoader().load(project, Path.of(""));
        assertThat(new Validator(services.schema()).check(project, assets))
                .allMatch(problem -> problem.severity(TargetRuntime.MOTE) == Severity.NONE);
        assertSamePicture(project, assets, moved);
        assertSamePicture(
                Symmetries.unlit(Symmetries.withForcesInTheEffect(project)),
                assets,
                moved.rotateY(project.plane() == null ? random.nextFloat(6) : 0).scale(-1, 1, 1));
    }

    private void assertSamePicture(Project project, LoadedAssets assets, Matrix4f matrix) {
        RgbaImage plain = render(project, assets, new Matrix4f());
        RgbaImage placed = render(project, assets, matrix);
        long light = 0;
        long error = 0;
        for (int i = 0; i < 3 * SIDE * SIDE; i++) {
            int x = i / 3 % SIDE;
            int wanted = plain.channel(matrix.determinant() < 0 ? SIDE - 1 - x : x, i / 3 / SIDE, i % 3);
            light += wanted;
            error += Math.abs(placed.channel(x, i / 3 / SIDE, i % 3) - wanted);
        }
        assertThat(light).isPositive();
        assertThat((double) error / (double) light)
                .as("the error under%n%s", matrix)
                .isLessThan(0.02);
    }

    private RgbaImage render(Project project, LoadedAssets assets, Matrix4f matrix) {
        Simulation simulation = new Simulation(
                project,
                assets,
                WorkerPool.SINGLE_THREADED,
                new TableCache(),
                renderer.gpuSimulator().capabilities());
        EffectInstance instance = simulation.play(0, 0);
        instance.settings.destination.set(matrix.get(new float[16]));
        instance.setSeed(3);
        instance.seek(SECONDS);
        instance.settings.quality = Math.min(PARTICLES / (float) instance.particleCount(), 1);
        instance.restart();
        instance.seek(SECONDS);
        Viewpoint camera = Viewpoint.of(project);
        Viewpoint placed = new Viewpoint(
                transform(matrix, camera.position()), transform(matrix, camera.target()), camera.fieldOfView());
        ElementList list = new ElementList();
        new ElementListBuilder(simulation).fill(list, placed, _ -> true);
        // With no flare, which lies along the screen and so is no part of the instance.
        return renderer.renderImage(
                list, new FrameSettings(SIDE, SIDE, 1, placed, PostProcessing.PLAIN, ViewBackground.BLACK));
    }

    private static Vec3 transform(Matrix4f matrix, Vec3 point) {
        Vector3f moved = matrix.transformPosition(new Vector3f(point.x(), point.y(), point.z()));
        return new Vec3(moved.x, moved.y, moved.z);
    }
}
