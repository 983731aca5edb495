package mote.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.FadeFilter;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import com.jme3.system.AppSettings;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL11C;

class EffectProcessorTest {
    private static final int SIZE = 128;

    /** A square that is 4 m wide, with a fifth of full red. */
    private static final String SQUARE = """
            {"mote": 2, "look": {"exposure": 1}, "assets": {
              "particleEffectDescriptors": [{"id": 0, "name": "Square", "emitterSpawnContexts": [{"emitterDescriptorId": 0}]}],
              "particleEmitterDescriptors": [{"id": 0, "dialect": "mote", "particleSpawnerId": 0, "emissionPatternId": 0,
                "shading": {"blend": "Alpha"},
                "renderConfiguration": {"renderType": "Billboard", "configurationData": {"spriteSheetId": 0}}}],
              "particleSpawners": [{"id": 0, "colorAttributeGenerator": {"type": "Constant", "value": [0.2, 0, 0, 1]},
                "scaleAttributeGenerator": {"type": "Constant", "value": [4, 4, 4]},
                "linearVelocityAttributeGenerator": {"type": "Constant", "value": [0, 0, 0]},
                "lifetimeAttributeGenerator": {"type": "Constant", "value": 100}, "maximumParticleLifetime": 100}],
              "emissionPatterns": [{"id": 0, "type": "SingleBurst", "count": 1}],
              "spriteSheetDescriptors": [{"id": 0, "imageId": 0, "frameCount": 1, "rowFrameCount": 1}],
              "images": [{"id": 0, "path": "white.png"}]}}
            """;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEffectIsDrawnBehindAModelAndUnderTheGui(boolean hasFilter, @TempDir Path folder) throws Exception {
        assumeFalse(System.getProperty("os.name").startsWith("Mac"), "there a window needs the first thread");
        BufferedImage white = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        white.setRGB(0, 0, -1);
        ImageIO.write(white, "png", folder.resolve("white.png").toFile());
        ParticleSystem system = EffectLibrary.load(Files.writeString(folder.resolve("square.json"), SQUARE))
                .newSystem();

        ByteBuffer pixels = new Game(system, hasFilter).thirdFrame();

        assertThat(at(pixels, 50, 54).getFirst()).isCloseTo(124, within(2));
        assertThat(at(pixels, 78, 54)).containsExactly(0, 0, 255);
        assertThat(at(pixels, 50, 78)).containsExactly(0, 255, 0);
        assertThat(at(pixels, 20, 54)).containsExactly(0, 0, 0);
    }

    private static List<Integer> at(ByteBuffer pixels, int x, int y) {
        int at = 4 * (y * SIZE + x);
        return List.of(pixels.get(at) & 255, pixels.get(at + 1) & 255, pixels.get(at + 2) & 255);
    }

    private static final class Game extends SimpleApplication {
        private final ParticleSystem system;
        private final boolean hasFilter;
        private final CompletableFuture<ByteBuffer> picture = new CompletableFuture<>();
        private int frames;

        Game(ParticleSystem system, boolean hasFilter) {
            super(new AppState[0]);
            this.system = system;
            this.hasFilter = hasFilter;
        }

        ByteBuffer thirdFrame() throws Exception {
            AppSettings chosen = new AppSettings(true);
            chosen.setRenderer(AppSettings.LWJGL_OPENGL41);
            chosen.setResolution(SIZE, SIZE);
            chosen.setAudioRenderer(null);
            setSettings(chosen);
            setShowSettings(false);
            start();
            try {
                return picture.get(2, TimeUnit.MINUTES);
            } finally {
                stop(true);
            }
        }

        @Override
        public void simpleInitApp() {
            rootNode.attachChild(quad(ColorRGBA.Blue, 4, 0, -2, 1));
            guiNode.attachChild(quad(ColorRGBA.Green, 20, 40, 70, 0));
            viewPort.addProcessor(new EffectProcessor(system, cam));
            if (hasFilter) {
                FilterPostProcessor filters = new FilterPostProcessor(assetManager);
                filters.addFilter(new FadeFilter());
                viewPort.addProcessor(filters);
            }
            system.play("Square").seek(0.5);
        }

        @Override
        public void update() {
            super.update();
            if (++frames == 3) {
                ByteBuffer pixels = BufferUtils.createByteBuffer(4 * SIZE * SIZE);
                GL11C.glReadPixels(0, 0, SIZE, SIZE, GL11C.GL_RGBA, GL11C.GL_UNSIGNED_BYTE, pixels);
                assertThat(GL11C.glGetError()).isZero();
                picture.complete(pixels);
            }
        }

        @Override
        public void handleError(String message, Throwable cause) {
            picture.completeExceptionally(new AssertionError(message, cause));
        }

        private Geometry quad(ColorRGBA color, float size, float x, float y, float z) {
            Material material = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
            material.setColor("Color", color);
            Geometry quad = new Geometry("quad", new Quad(size, size));
            quad.setMaterial(material);
            quad.setLocalTranslation(x, y, z);
            return quad;
        }
    }
}
