package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.model.project.PostProcessing;
import mote.model.project.PostProcessing.ToneMapper;
import mote.spi.Rgba;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected bytes are those of a 2D engine, which multiplies and adds sRGB values. */
class GammaBlendingTest extends RendererTest {
    private static final PostProcessing GAMMA = new PostProcessing(1, ToneMapper.NONE, 0, 0, 0, 0, true);

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void additiveParticlesAddTheirFadedBytesUpToWhite(int samples) {
        for (int layer = 0; layer < 3; layer++) {
            sprite(4 - layer, 4, new Rgba(1, 0.1f, 0.01f, 0.4f)).draw(renderState(null, BlendMode.ADDITIVE));
        }
        RgbaImage image = render(GAMMA, samples);

        assertBytes(image, 32, 50, 0.4 * 255, 0.4 * srgb(0.1), 0.4 * srgb(0.01));
        assertBytes(image, 50, 50, 255, 1.2 * srgb(0.1), 1.2 * srgb(0.01));
    }

    @Test
    void alphaMixesBytes() {
        sprite(6, 6, grey(0.5f)).draw();
        sprite(2, 2, new Rgba(1, 0, 0, 0.25f)).draw();
        RgbaImage image = render(GAMMA, 0);

        assertBytes(image, 50, 50, 0.25 * 255 + 0.75 * srgb(0.5), 0.75 * srgb(0.5), 0.75 * srgb(0.5));
        assertLight(image, 25, 50, 0.5, 0.5, 0.5);
    }

    @Test
    void aBakedFrameShowsTheSameBytesOverBlackAndOverWhite() {
        sprite(2, 2, new Rgba(0.1f, 0.1f, 0.1f, 0.5f)).at(-2, 0, 0).draw();
        sprite(2, 2, new Rgba(1, 1, 1, 0.5f)).at(2, 0, 0).draw(renderState(null, BlendMode.ADDITIVE));
        float[] frame = renderer.renderWithAlpha(
                list, new FrameSettings(100, 100, 0, FRONT, GAMMA, ViewBackground.BLACK), MatteSettings.PLAIN);
        int smoke = 4 * (100 * 50 + 30);
        int glow = 4 * (100 * 50 + 70);

        assertThat(srgb(frame[smoke])).isCloseTo(srgb(0.1) / 2, within(1.0));
        assertThat(srgb(frame[smoke] + 1 - frame[smoke + 3])).isCloseTo((srgb(0.1) + 255) / 2, within(1.0));
        assertThat(srgb(frame[glow])).isCloseTo(255 / 2.0, within(1.0));
        assertThat(frame[glow + 3]).isCloseTo(0, within(1e-3f));
    }
}
