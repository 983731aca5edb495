package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.render.element.TextureBinding.Sampling;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BackdropTest extends RendererTest {
    /** Twice as wide as the frame once it covers it, so the magenta at each side is cut off. */
    private static final RgbaImage WIDE = texture(
                    Sampling.SRGB_CLAMPED,
                    200,
                    IntStream.range(0, 200 * 100)
                            .map(i -> i % 200 < 50 || i % 200 >= 150
                                    ? 0xFF00FFFF
                                    : i < 200 * 50 ? 0xFFC828FF : i % 200 < 100 ? 0x0A4080FF : 0)
                            .toArray())
            .pixels();

    @ParameterizedTest
    @EnumSource
    void coversTheFrameAndLooksTheSameUnderEveryToneMapper(PostProcessing.ToneMapper mapper) {
        RgbaImage image = render(new PostProcessing(0.25f, mapper, 1, 0, 1, 0, false), false);

        assertBytes(image, 0, 0, 255, 200, 40);
        assertBytes(image, 99, 49, 255, 200, 40);
        assertBytes(image, 0, 99, 10, 64, 128);
        assertBytes(image, 99, 99, 0, 255, 0);
    }

    @Test
    void liesBehindTheParticlesAndTheGrid() {
        sprite(2, 2, RED).at(-2, -2, 0).draw();
        RgbaImage plain = render(PLAIN, false);
        RgbaImage gridded = render(PLAIN, true);

        assertLight(gridded, 30, 70, 1, 0, 0);
        assertBytes(gridded, 10, 10, 255, 200, 40);
        assertThat(gridded).isNotEqualTo(plain);
    }

    private RgbaImage render(PostProcessing look, boolean grid) {
        Viewpoint raised = new Viewpoint(new Vec3(0, 0.5f, 5), Vec3.ZERO, 90);
        return renderer.renderImage(
                list, new FrameSettings(100, 100, 4, raised, look, new ViewBackground(GREEN, grid, WIDE)));
    }
}
