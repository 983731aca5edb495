package mote.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL11C.GL_RGB;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.glClearDepth;
import static org.lwjgl.opengl.GL11C.glScissor;
import static org.lwjgl.opengl.GL30C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL30C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGBA16F;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL41C.glClear;
import static org.lwjgl.opengl.GL41C.glClearColor;
import static org.lwjgl.opengl.GL41C.glDepthMask;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL41C.glReadPixels;
import static org.lwjgl.opengl.GL41C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL41C.glViewport;
import static org.lwjgl.opengl.GL45C.*;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A game with a 100 × 100 viewport, away from the corner of its target, in which a metre at z = 0 is ten pixels. */
abstract class GameFixture extends GlTest {
    static final String PLAIN_LOOK = "look: {exposure: 1, toneMapper: 'None', bloom: 0, flare: 0}";
    static final int CORNER = 20;
    static final int SIDE = 100 + CORNER;
    static final Matrix4f CAMERA = new Matrix4f().perspective((float) Math.PI / 2, 1, 0.5f, 50);
    static final float[] PROJECTION = CAMERA.get(new float[16]);
    static final float[] VIEW = new Matrix4f().translation(0, 0, -5).get(new float[16]);
    static final float[] BLUE = {0, 0, 0.5f};
    static final float[] GREEN = {0, 0.5f, 0};

    EffectRenderer renderer;
    Path folder;

    @BeforeAll
    void open(@TempDir Path temporary) {
        folder = temporary;
        renderer = new EffectRenderer();
    }

    @AfterEach
    void resetRenderer() {
        renderer.setColorSpace(null);
        renderer.setPostProcessing(false);
    }

    @AfterAll
    void close() {
        renderer.close();
    }

    /** Starts a game's frame whose right half has a green wall at some z, and whose left half is empty and blue. */
    static void beginGameFrame(int depthFormat, float wallZ) {
        bindNewTarget(GL_RGBA16F, depthFormat, 0);
        drawScene(wallZ);
    }

    static void bindNewTarget(int colorFormat, int depthFormat, int samples) {
        glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
        attach(GL_COLOR_ATTACHMENT0, colorFormat, samples);
        attach(
                depthFormat == GL_DEPTH24_STENCIL8 ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT,
                depthFormat,
                samples);
    }

    static void attach(int attachment, int format, int samples) {
        int storage = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, storage);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, SIDE, SIDE);
        glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    }

    static void drawScene(float wallZ) {
        drawScene(1, CAMERA.transformProject(new Vector3f(0, 0, wallZ - 5)).z / 2 + 0.5);
    }

    static void drawScene(double farDepth, double wallDepth) {
        glViewport(CORNER, CORNER, 100, 100);
        glDepthMask(true);
        glClearColor(0, 0, 0.5f, 1);
        glClearDepth(farDepth);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_SCISSOR_TEST);
        glScissor(CORNER + 50, 0, 100, 200);
        glClearColor(0, 0.5f, 0, 1);
        glClearDepth(wallDepth);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
    }

    /** Returns the values that the read buffer stores at a pixel of the viewport. */
    static float[] pixel(int x, int y) {
        float[] rgb = new float[3];
        glReadPixels(CORNER + x, CORNER + y, 1, 1, GL_RGB, GL_FLOAT, rgb);
        return rgb;
    }

    /** Allows for a target of eight bits. */
    static void assertPixel(int x, int y, float... rgb) {
        assertThat(pixel(x, y)).as("pixel %d, %d", x, y).containsExactly(rgb, within(0.008f));
    }

    /** It covers the pixels from 30 to 70. */
    static TestProject.EmitterBuilder redSquare() {
        return TestProject.singleEmitter().initial("scale", "[4, 4, 4]").initial("color", "[2, 0, 0, 1]");
    }

    /** It moves what is behind the red square's pixels to the right, by ten. */
    static TestProject haze() {
        return redSquare().with("shading: {distortion: 0.1}").owner();
    }

    ParticleSystem prepared(TestProject rig) throws IOException, EffectException {
        return prepared(rig, PLAIN_LOOK);
    }

    ParticleSystem prepared(TestProject rig, String look) throws IOException, EffectException {
        ParticleSystem system = EffectLibrary.load(Files.writeString(
                        folder.resolve("effect.mote"),
                        Fixtures.FORMAT.write(rig.root(look).project())))
                .newSystem();
        renderer.prepare(system);
        return system;
    }

    void show(ParticleSystem system) {
        show(system, PROJECTION);
    }

    void show(ParticleSystem system, float[] projection) {
        system.play("0");
        system.update(0.05);
        renderer.draw(system, VIEW, projection);
    }
}
