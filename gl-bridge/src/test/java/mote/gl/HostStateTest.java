package mote.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL11C.GL_COLOR_WRITEMASK;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL11C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL11C.glColorMask;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL11C.glGetIntegerv;
import static org.lwjgl.opengl.GL11C.glIsEnabled;
import static org.lwjgl.opengl.GL11C.glScissor;
import static org.lwjgl.opengl.GL14C.GL_BLEND_DST_ALPHA;
import static org.lwjgl.opengl.GL14C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL20C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL30C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL30C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL30C.glGetIntegeri;
import static org.lwjgl.opengl.GL41C.GL_BLEND;
import static org.lwjgl.opengl.GL41C.GL_CLEAR;
import static org.lwjgl.opengl.GL41C.GL_COLOR;
import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT1;
import static org.lwjgl.opengl.GL41C.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL41C.GL_EQUAL;
import static org.lwjgl.opengl.GL41C.GL_FILL;
import static org.lwjgl.opengl.GL41C.GL_FUNC_SUBTRACT;
import static org.lwjgl.opengl.GL41C.GL_INCR;
import static org.lwjgl.opengl.GL41C.GL_INT;
import static org.lwjgl.opengl.GL41C.GL_INVALID_ENUM;
import static org.lwjgl.opengl.GL41C.GL_LINE;
import static org.lwjgl.opengl.GL41C.GL_LOWER_LEFT;
import static org.lwjgl.opengl.GL41C.GL_POLYGON_MODE;
import static org.lwjgl.opengl.GL41C.GL_READ_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGBA16F;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;
import static org.lwjgl.opengl.GL41C.GL_SRC_COLOR;
import static org.lwjgl.opengl.GL41C.GL_STENCIL;
import static org.lwjgl.opengl.GL41C.GL_STENCIL_INDEX;
import static org.lwjgl.opengl.GL41C.GL_UPPER_LEFT;
import static org.lwjgl.opengl.GL41C.GL_ZERO;
import static org.lwjgl.opengl.GL41C.glBlendEquationi;
import static org.lwjgl.opengl.GL41C.glBlendFunci;
import static org.lwjgl.opengl.GL41C.glClearBufferfv;
import static org.lwjgl.opengl.GL41C.glClearBufferiv;
import static org.lwjgl.opengl.GL41C.glColorMaski;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glDrawBuffer;
import static org.lwjgl.opengl.GL41C.glDrawBuffers;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glEnablei;
import static org.lwjgl.opengl.GL41C.glGetFloati_v;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glGetIntegeri_v;
import static org.lwjgl.opengl.GL41C.glIsEnabledi;
import static org.lwjgl.opengl.GL41C.glLogicOp;
import static org.lwjgl.opengl.GL41C.glPolygonMode;
import static org.lwjgl.opengl.GL41C.glReadBuffer;
import static org.lwjgl.opengl.GL41C.glReadPixels;
import static org.lwjgl.opengl.GL41C.glStencilFunc;
import static org.lwjgl.opengl.GL41C.glStencilOp;
import static org.lwjgl.opengl.GL41C.glViewportIndexedf;
import static org.lwjgl.opengl.GL45C.*;
import static org.lwjgl.opengl.GL45C.GL_CLIP_ORIGIN;
import static org.lwjgl.opengl.GL45C.GL_NEGATIVE_ONE_TO_ONE;
import static org.lwjgl.opengl.GL45C.GL_ZERO_TO_ONE;
import static org.lwjgl.opengl.GL45C.glClipControl;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import mote.api.EffectException;
import mote.testing.TestProject;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL45C;

/** What a game may have set around a draw. Each case is tried with and without post-processing. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class HostStateTest extends GameFixture {
    private static final float[] RED = {0.75f, 0, 0};

    @Parameter
    boolean postProcesses;

    @BeforeEach
    void begin() {
        renderer.setPostProcessing(postProcesses);
        beginGameFrame(GL_DEPTH24_STENCIL8, -3);
    }

    @AfterEach
    void resetState() {
        IntStream.of(GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_BLEND, GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP)
                .forEach(GL45C::glDisable);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        glColorMask(true, true, true, true);
        if (GL.getCapabilities().GL_ARB_clip_control) {
            glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
        }
    }

    private static TestProject.EmitterBuilder square() {
        return redSquare().initial("color", "[0.75, 0, 0, 1]");
    }

    @Test
    void hazeReadsTheBufferThatIsDrawnIntoWhateverTheReadBufferIs() throws IOException, EffectException {
        glClearBufferfv(GL_COLOR, 0, new float[] {1, 1, 1, 1});
        attach(GL_COLOR_ATTACHMENT1, GL_RGBA8, 0);
        glDrawBuffer(GL_COLOR_ATTACHMENT1);
        drawScene(-3);
        show(prepared(haze()));

        assertThat(glGetInteger(GL_READ_BUFFER)).isEqualTo(GL_COLOR_ATTACHMENT0);
        assertPixel(55, 50, 1, 1, 1);
        glReadBuffer(GL_COLOR_ATTACHMENT1);
        assertPixel(55, 50, BLUE);
    }

    @Test
    void aSecondDrawBufferKeepsItsContentsBlendingAndMask() throws IOException, EffectException {
        attach(GL_COLOR_ATTACHMENT1, GL_RGBA8, 0);
        glDrawBuffers(new int[] {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
        glClearBufferfv(GL_COLOR, 1, new float[] {0.2f, 0.4f, 0.6f, 1});
        glEnablei(GL_BLEND, 1);
        glBlendFunci(1, GL_ZERO, GL_SRC_COLOR);
        glBlendEquationi(1, GL_FUNC_SUBTRACT);
        glColorMaski(1, true, false, true, false);
        show(prepared(haze()));
        show(prepared(square().owner()));

        int[] mask = new int[4];
        glGetIntegeri_v(GL_COLOR_WRITEMASK, 1, mask);
        assertThat(mask).containsExactly(1, 0, 1, 0);
        assertThat(IntStream.of(GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB)
                        .map(name -> glGetIntegeri(name, 1)))
                .containsExactly(GL_ZERO, GL_SRC_COLOR, GL_FUNC_SUBTRACT);
        assertThat(List.of(glIsEnabledi(GL_BLEND, 0), glIsEnabledi(GL_BLEND, 1)))
                .containsExactly(false, true);
        assertPixel(50, 50, RED);
        glReadBuffer(GL_COLOR_ATTACHMENT1);
        assertPixel(50, 50, 0.2f, 0.4f, 0.6f);
    }

    @Test
    void hazeIsMirroredWithTheProjection() throws IOException, EffectException {
        show(prepared(haze()), new Matrix4f().scaling(-1, 1, 1).mul(CAMERA).get(new float[16]));

        assertPixel(45, 50, GREEN);
    }

    @Test
    void otherViewportsAndTheirScissorTestsStay() throws IOException, EffectException {
        glViewportIndexedf(1, 1, 2, 3, 4);
        glEnablei(GL_SCISSOR_TEST, 1);
        show(prepared(haze()));

        float[] viewport = new float[4];
        glGetFloati_v(GL_VIEWPORT, 1, viewport);
        assertThat(viewport).containsExactly(1, 2, 3, 4);
        assertThat(List.of(glIsEnabledi(GL_SCISSOR_TEST, 0), glIsEnabledi(GL_SCISSOR_TEST, 1)))
                .containsExactly(false, true);
        assertPixel(55, 50, BLUE);
    }

    @Test
    void rasterizerDiscardPolygonModeAndLogicOpAreSetAside() throws IOException, EffectException {
        glEnable(GL_RASTERIZER_DISCARD);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glEnable(GL_COLOR_LOGIC_OP);
        glLogicOp(GL_CLEAR);
        show(prepared(square().owner()));

        int[] polygonMode = new int[2];
        glGetIntegerv(GL_POLYGON_MODE, polygonMode);
        assertThat(polygonMode[0]).isEqualTo(GL_LINE);
        assertThat(List.of(glIsEnabled(GL_RASTERIZER_DISCARD), glIsEnabled(GL_COLOR_LOGIC_OP)))
                .containsOnly(true);
        assertPixel(40, 55, RED);
    }

    @ParameterizedTest
    @ValueSource(ints = {GL_SCISSOR_TEST, GL_STENCIL_TEST})
    void onlyWhatPassesTheGamesTestIsDrawn(int test) throws IOException, EffectException {
        // Either passes the upper half, from x = 52 on. Haze there shows what lies outside it.
        glClearBufferiv(GL_STENCIL, 0, new int[] {0});
        glScissor(CORNER + 52, CORNER + 50, 100, 100);
        glEnable(GL_SCISSOR_TEST);
        glClearBufferiv(GL_STENCIL, 0, new int[] {1});
        glDisable(GL_SCISSOR_TEST);
        glStencilFunc(GL_EQUAL, 1, 0xFF);
        glStencilOp(GL_ZERO, GL_INCR, GL_INCR);
        glEnable(test);

        show(prepared(haze()));
        assertPixel(55, 60, BLUE);
        assertPixel(55, 40, GREEN);
        show(prepared(square().with("shading: {softness: 1}").owner()));
        assertPixel(55, 60, RED);
        assertPixel(55, 40, GREEN);
        assertPixel(45, 60, BLUE);

        int[] stencil = new int[1];
        glReadPixels(CORNER + 55, CORNER + 60, 1, 1, GL_STENCIL_INDEX, GL_INT, stencil);
        assertThat(stencil).containsExactly(1);
        assertThat(glIsEnabled(test)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cpu", "Gpu", "Stateless"})
    void aPendingErrorIsLeftForTheGame(String mode) throws IOException, EffectException {
        glEnable(0);
        show(prepared(square().with("simulation: '" + mode + "', shading: {softness: 1}")
                .owner()));
        new EffectRenderer().close();

        assertThat(glGetError()).isEqualTo(GL_INVALID_ENUM);
        assertPixel(40, 50, RED);
    }

    @ParameterizedTest
    @CsvSource({
        "perspective, false, true, false",
        "perspective, true, false, false",
        "perspective, true, true, true",
        "perspective, false, false, true",
        "infinite, true, true, false",
        "orthographic, true, true, true",
        "orthographic, false, true, false"
    })
    void everyDepthConventionHidesSoftensAndDistorts(
            String lens, boolean reversed, boolean zeroToOne, boolean upperLeft) throws IOException, EffectException {
        assumeTrue(GL.getCapabilities().GL_ARB_clip_control, "clip control");
        float distant = lens.equals("infinite") ? Float.POSITIVE_INFINITY : 50;
        float near = reversed ? distant : 0.5f;
        float far = reversed ? 0.5f : distant;
        Matrix4f camera = lens.equals("orthographic")
                ? new Matrix4f().setOrtho(-5, 5, -5, 5, near, far, zeroToOne)
                : new Matrix4f().setPerspective((float) Math.PI / 2, 1, near, far, zeroToOne);
        float[] projection = camera.get(new float[16]);
        Consumer<Float> drawWallAt = z -> {
            float clipZ = camera.transformProject(new Vector3f(0, 0, z - 5)).z;
            drawScene(reversed ? 0 : 1, zeroToOne ? clipZ : clipZ / 2 + 0.5);
        };
        bindNewTarget(GL_RGBA16F, GL_DEPTH_COMPONENT32F, 0);
        glClipControl(upperLeft ? GL_UPPER_LEFT : GL_LOWER_LEFT, zeroToOne ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
        int high = upperLeft ? 25 : 75;
        String raised = "[0, 2.5, 0]";

        drawWallAt.accept(1f);
        show(prepared(square().initial("position", raised).owner()), projection);
        assertPixel(40, high, RED);
        assertPixel(60, high, GREEN);
        assertPixel(40, 100 - high, BLUE);

        drawWallAt.accept(-0.25f);
        show(
                prepared(square().initial("position", raised)
                        .with("shading: {softness: 1}")
                        .owner()),
                projection);
        assertPixel(48, high, RED);
        assertPixel(52, high, 0.75f / 4, 0.375f, 0);

        for (float wallZ : new float[] {-3, 1}) {
            drawWallAt.accept(wallZ);
            show(
                    prepared(redSquare()
                            .initial("position", raised)
                            .with("shading: {distortion: 0.1}")
                            .owner()),
                    projection);
            assertPixel(55, high, wallZ < 0 ? BLUE : GREEN);
            assertPixel(55, 100 - high, GREEN);
        }
        assertThat(glGetInteger(GL_CLIP_ORIGIN)).isEqualTo(upperLeft ? GL_UPPER_LEFT : GL_LOWER_LEFT);
    }
}
