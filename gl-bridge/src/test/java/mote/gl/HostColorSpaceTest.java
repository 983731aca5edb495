package mote.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.opengl.GL11C.GL_RGB;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL11C.glIsEnabled;
import static org.lwjgl.opengl.GL11C.glScissor;
import static org.lwjgl.opengl.GL30C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL41C.GL_NEAREST;
import static org.lwjgl.opengl.GL41C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_SAMPLES;
import static org.lwjgl.opengl.GL41C.GL_SRGB8_ALPHA8;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glClearColor;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glReadPixels;
import static org.lwjgl.opengl.GL45C.*;

import java.io.IOException;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import mote.api.EffectException;
import mote.draw.ColorSpace;
import mote.draw.PixelFormat;
import mote.gl.render.FrameSettings;
import mote.gl.render.OffscreenRenderer;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.spi.Rgba;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.opengl.GL;

/** Particles, heat haze and post-processing in each kind of target that a game may have. */
class HostColorSpaceTest extends GameFixture {
    private static final String GAMMA_LOOK =
            "look: {exposure: 1, toneMapper: 'None', bloom: 0, flare: 0, gammaBlending: true}";

    @ParameterizedTest
    @CsvSource({
        "SRGB8_ALPHA8, 0, true, , SRGB",
        "SRGB8_ALPHA8, 0, false, , GAMMA",
        "SRGB8_ALPHA8, 4, true, , SRGB",
        "SRGB8_ALPHA8, 4, false, , GAMMA",
        "SRGB8_ALPHA8, 0, true, GAMMA, GAMMA",
        "SRGB8_ALPHA8, 0, false, SRGB, SRGB",
        "RGBA8, 0, true, , LINEAR",
        "RGBA8, 0, false, GAMMA, GAMMA",
        "RGBA8, 0, false, SRGB, GAMMA",
        "RGB8, 4, false, GAMMA, GAMMA",
        "RGB10_A2, 0, false, GAMMA, GAMMA",
        "RGBA16F, 4, true, , LINEAR",
        "R11F_G11F_B10F, 0, false, LINEAR, LINEAR"
    })
    void inAFramebuffer(PixelFormat format, int samples, boolean encodes, ColorSpace declared, ColorSpace blendsIn)
            throws IOException, EffectException {
        bindNewTarget(format.internalFormat, GL_DEPTH24_STENCIL8, 0);
        int resolved = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        bindNewTarget(format.internalFormat, GL_DEPTH24_STENCIL8, samples);
        int target = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        renderer.setColorSpace(declared);

        assertColors(encodes, blendsIn, () -> {
            glBindFramebuffer(GL_READ_FRAMEBUFFER, target);
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved);
            glBlitFramebuffer(0, 0, SIDE, SIDE, 0, 0, SIDE, SIDE, GL_COLOR_BUFFER_BIT, GL_NEAREST);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved);
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
        });
    }

    @ParameterizedTest
    @CsvSource({"0, true, SRGB", "0, false, GAMMA", "4, true, SRGB", "4, false, GAMMA"})
    @EnabledOnOs(OS.LINUX)
    void inAWindow(int samples, boolean encodes, ColorSpace blendsIn) throws InterruptedException, ExecutionException {
        FutureTask<Void> game = new FutureTask<>(() -> {
            assertThat(glfwInit()).isTrue();
            glfwDefaultWindowHints();
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 1);
            glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
            glfwWindowHint(GLFW_SRGB_CAPABLE, GLFW_TRUE);
            glfwWindowHint(GLFW_SAMPLES, samples);
            long window = glfwCreateWindow(SIDE, SIDE, "Game", 0, 0);
            glfwMakeContextCurrent(window);
            GL.createCapabilities();
            EffectRenderer offscreen = renderer;
            try (EffectRenderer own = new EffectRenderer()) {
                renderer = own;
                assertThat(glGetInteger(GL_SAMPLES)).isEqualTo(samples);
                assertColors(encodes, blendsIn, () -> {});
                assertThat(glGetError()).isZero();
            } finally {
                renderer = offscreen;
                glfwDestroyWindow(window);
            }
            return null;
        });
        // This thread has the class's own context.
        Thread.ofPlatform().start(game);
        game.get();
    }

    private void assertColors(boolean encodes, ColorSpace blendsIn, Runnable resolve)
            throws IOException, EffectException {
        TestProject glass = redSquare()
                .initial("color", "[0.2, 0, 0, 0.5]")
                .with("shading: {softness: 1}")
                .owner();
        for (boolean postProcesses : new boolean[] {false, true}) {
            renderer.setPostProcessing(postProcesses);
            drawFrame(glass, 1, encodes, PLAIN_LOOK);
            resolve.run();
            // In sRGB a light of 0.1 is 0.349, one of 0.2 is 0.485, and half the light of 0.5 is 0.361.
            assertPixel(
                    40,
                    50,
                    blendsIn == ColorSpace.LINEAR
                            ? new float[] {0.1f, 0, 0.25f}
                            : blendsIn == ColorSpace.SRGB || postProcesses
                                    ? new float[] {0.349f, 0, 0.361f}
                                    : new float[] {0.485f / 2, 0, 0.25f});
            assertPixel(60, 50, GREEN);
            assertPixel(25, 50, BLUE);

            drawFrame(glass, 1, encodes, GAMMA_LOOK);
            resolve.run();
            // Half of sRGB 0.485 is a light of 0.0478. Half of sRGB 0.735, which a light of 0.5 is, is a light of
            // 0.111.
            assertPixel(
                    40,
                    50,
                    blendsIn == ColorSpace.LINEAR
                            ? new float[] {0.0478f, 0, 0.111f}
                            : new float[] {0.485f / 2, 0, 0.25f});
            assertPixel(60, 50, GREEN);
            assertPixel(25, 50, BLUE);

            drawFrame(haze(), -3, encodes, PLAIN_LOOK);
            resolve.run();
            assertPixel(55, 50, BLUE);
            assertPixel(65, 50, GREEN);
        }
    }

    private void drawFrame(TestProject effect, float wallZ, boolean encodes, String look)
            throws IOException, EffectException {
        drawScene(wallZ);
        if (encodes) {
            glEnable(GL_FRAMEBUFFER_SRGB);
        }
        show(prepared(effect, look));
        assertThat(glIsEnabled(GL_FRAMEBUFFER_SRGB)).isEqualTo(encodes);
        glDisable(GL_FRAMEBUFFER_SRGB);
    }

    @ParameterizedTest
    @EnumSource(PostProcessing.ToneMapper.class)
    void postProcessingKeepsEveryColorOfTheGame(PostProcessing.ToneMapper mapper) throws IOException, EffectException {
        bindNewTarget(GL_SRGB8_ALPHA8, GL_DEPTH24_STENCIL8, 0);
        drawScene(1, 0);
        Random random = new Random(1);
        glEnable(GL_SCISSOR_TEST);
        for (int row = 0; row < SIDE; row++) {
            glScissor(0, row, SIDE, 1);
            // Channels are often 0 or 1, where a tone curve is hardest to invert.
            glClearColor(
                    random.nextFloat(-0.5f, 1.5f), random.nextFloat(-0.5f, 1.5f), random.nextFloat(-0.5f, 1.5f), 1);
            glClear(GL_COLOR_BUFFER_BIT);
        }
        glDisable(GL_SCISSOR_TEST);
        float[] before = picture();
        renderer.setPostProcessing(true);
        TestProject behindTheWall =
                redSquare().initial("position", "[2.5, 0, 0]").owner();
        show(prepared(behindTheWall, lookWith(mapper)));

        assertThat(worstDifference(picture(), before)).isLessThan(1.5 / 255);
    }

    @ParameterizedTest
    @EnumSource(PostProcessing.ToneMapper.class)
    void postProcessingGivesTheEditorsPicture(PostProcessing.ToneMapper mapper) throws IOException, EffectException {
        TestProject rig = redSquare()
                .initial("scale", "[1, 1, 1]")
                .initial("position", "[-3, 2, 0]")
                .initial("color", "[20, 3, 1, 0.8]")
                .owner();
        bindNewTarget(GL_SRGB8_ALPHA8, GL_DEPTH24_STENCIL8, 0);
        drawScene(1, 1);
        glEnable(GL_FRAMEBUFFER_SRGB);
        glClearColor(0.05f, 0.1f, 0.2f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        float[] wanted = picture();
        renderer.setPostProcessing(true);
        show(prepared(rig, lookWith(mapper)));
        float[] found = picture();
        glDisable(GL_FRAMEBUFFER_SRGB);

        Viewpoint viewpoint = new Viewpoint(new Vec3(0, 0, 5), Vec3.ZERO, 90);
        ElementList list = new ElementList();
        new ElementListBuilder(Fixtures.run(rig.play(), 3)).fill(list, viewpoint, _ -> true);
        try (OffscreenRenderer editor = new OffscreenRenderer()) {
            RgbaImage image = editor.renderImage(
                    list,
                    new FrameSettings(
                            100,
                            100,
                            1,
                            viewpoint,
                            rig.project().look(),
                            new ViewBackground(new Rgba(0.05f, 0.1f, 0.2f, 1), false)));
            for (int i = 0; i < 3 * 100 * 100; i++) {
                int x = i / 3 % 100;
                int y = i / 300;
                wanted[3 * ((CORNER + y) * SIDE + CORNER + x) + i % 3] = image.channel(x, 99 - y, i % 3) / 255f;
            }
            assertThat(image.channel(30, 30, 0)).as("the glow").isGreaterThan(image.channel(99, 99, 0) + 10);
        }
        assertThat(worstDifference(found, wanted)).isLessThan(1.5 / 255);
    }

    private static String lookWith(PostProcessing.ToneMapper mapper) {
        return "look: {exposure: 0.7, toneMapper: '" + mapper.name().charAt(0)
                + mapper.name().substring(1).toLowerCase(Locale.ROOT) + "', bloom: 0.3, flare: 0.5}";
    }

    /** The whole target, around the viewport too. */
    private static float[] picture() {
        float[] rgb = new float[3 * SIDE * SIDE];
        glReadPixels(0, 0, SIDE, SIDE, GL_RGB, GL_FLOAT, rgb);
        return rgb;
    }

    private static double worstDifference(float[] one, float[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(i -> Math.abs(one[i] - other[i]))
                .max()
                .orElseThrow();
    }
}
