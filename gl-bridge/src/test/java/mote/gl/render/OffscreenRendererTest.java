package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL41C.glIsBuffer;
import static org.lwjgl.opengl.GL41C.glIsFramebuffer;
import static org.lwjgl.opengl.GL41C.glIsProgram;
import static org.lwjgl.opengl.GL41C.glIsQuery;
import static org.lwjgl.opengl.GL41C.glIsRenderbuffer;
import static org.lwjgl.opengl.GL41C.glIsShader;
import static org.lwjgl.opengl.GL41C.glIsTexture;
import static org.lwjgl.opengl.GL41C.glIsVertexArray;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.model.project.PostProcessing.ToneMapper;
import mote.render.element.RenderState;
import mote.render.element.TextureBinding.Sampling;
import mote.render.element.Viewpoint;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OffscreenRendererTest extends RendererTest {
    @Test
    void readsBackOpaqueBgraTopRowFirst() {
        sprite(10, 5, RED).at(0, 2.5f, 0).draw();
        ByteBuffer bgra = ByteBuffer.allocateDirect(4 * 2 * 2);
        renderer.render(list, new FrameSettings(2, 2, 0, FRONT, PLAIN, ViewBackground.BLACK), bgra);
        assertThat(new int[] {bgra.getInt(), bgra.getInt(), bgra.getInt(), bgra.getInt()})
                .containsExactly(0x0000FFFF, 0x0000FFFF, 0x000000FF, 0x000000FF);
    }

    @Test
    void multisamplesWithAsManySamplesAsThereAre() {
        sprite(2.1f, 2, Rgba.WHITE).draw();
        assertLight(render(PLAIN, 1000), 60, 50, 0.5, 0.5, 0.5);
        assertThat(render(PLAIN, 1).channel(60, 50, 0)).isIn(0, 255);
    }

    @ParameterizedTest
    @CsvSource({"0,10", "10,-1", "100000,1", "16000,16000"})
    void refusesAnImpossibleSize(int width, int height) {
        assertThatThrownBy(() -> renderer.renderImage(
                        list, new FrameSettings(width, height, 0, FRONT, PLAIN, ViewBackground.BLACK)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(width + "x" + height);
    }

    @Test
    void refusesABufferThatIsTooSmall() {
        FrameSettings frameSettings = new FrameSettings(2, 2, 0, FRONT, PLAIN, ViewBackground.BLACK);
        assertThatThrownBy(() -> renderer.render(list, frameSettings, ByteBuffer.allocateDirect(15)))
                .hasMessageContaining("16 bytes");
    }

    @Test
    void followsSizesWithoutKeepingObjectsAndFreesAllWhenClosed() {
        long before = liveObjects();
        try (OffscreenRenderer own = new OffscreenRenderer()) {
            sprite(2, 2, grey(9)).draw(RenderState.plain(texture(Sampling.SRGB_CLAMPED, 1, -1)));
            FrameSettings frameSettings =
                    new FrameSettings(40, 30, 4, FRONT, PostProcessing.CONFETTI, new ViewBackground(BLUE, true));
            RgbaImage first = own.renderImage(list, frameSettings);
            long inUse = liveObjects();
            for (int size = 1; size < 12; size++) {
                own.renderImage(
                        list,
                        new FrameSettings(
                                size, 7 * size, size % 5, FRONT, PostProcessing.CONFETTI, frameSettings.environment()));
            }
            // The targets of other sizes are kept for two frames.
            for (int frame = 0; frame < 3; frame++) {
                assertThat(own.renderImage(list, frameSettings)).isEqualTo(first);
            }
            assertThat(liveObjects()).isEqualTo(inUse);
        }
        assertThat(liveObjects()).isEqualTo(before);
    }

    @Test
    void drawsTwoHundredTexturesOfDifferentSizesInOneFrame() {
        for (int i = 0; i < 200; i++) {
            int[] texels = new int[(i + 1) * (i % 7 + 1)];
            Arrays.fill(texels, i << 24 | 0xFF);
            int row = i / 20;
            sprite(0.5f, 1, Rgba.WHITE)
                    .at(i % 20 * 0.5f - 4.75f, 4.5f - row, 0)
                    .draw(RenderState.plain(texture(Sampling.SRGB_CLAMPED, i + 1, texels)));
        }
        RgbaImage image = render();
        for (int i = 0; i < 200; i++) {
            assertBytes(image, i % 20 * 5 + 2, i / 20 * 10 + 5, i, 0, 0);
        }
    }

    @ParameterizedTest
    @EnumSource(ToneMapper.class)
    void theBackgroundAndGridKeepTheirColorsUnderAnyPostProcessing(ToneMapper mapper) {
        Viewpoint above = new Viewpoint(new Vec3(0, 5, 0), Vec3.ZERO, 90);
        for (float exposure : new float[] {0, 0.25f, 8}) {
            PostProcessing look = new PostProcessing(exposure, mapper, 0.04f, 0, 0.5f, 2, false);
            ViewBackground bare = new ViewBackground(new Rgba(1, 0.3f, 0.01f, 1), false);
            assertLight(renderer.renderImage(list, new FrameSettings(9, 9, 4, above, look, bare)), 4, 4, 1, 0.3, 0.01);

            RgbaImage grid = renderer.renderImage(
                    list, new FrameSettings(201, 201, 4, above, look, new ViewBackground(grey(0.02f), true)));
            assertLight(grid, 150, 150, 0.02, 0.02, 0.02);
            assertThat(grid.channel(120, 150, 1)).as("a metre line").isBetween(55, 70);
            assertThat(grid.channel(150, 100, 0)).as("the X axis").isGreaterThan(2 * grid.channel(150, 100, 2));
            assertThat(grid.channel(100, 150, 2)).as("the Z axis").isGreaterThan(2 * grid.channel(100, 150, 0));
        }
    }

    private static long liveObjects() {
        return IntStream.range(1, 2000)
                .mapToLong(id -> Stream.of(
                                glIsTexture(id),
                                glIsBuffer(id),
                                glIsFramebuffer(id),
                                glIsRenderbuffer(id),
                                glIsProgram(id),
                                glIsShader(id),
                                glIsVertexArray(id),
                                glIsQuery(id))
                        .filter(live -> live)
                        .count())
                .sum();
    }
}
