package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.model.project.PostProcessing;
import mote.model.project.PostProcessing.ToneMapper;
import mote.render.element.RenderState;
import mote.render.element.TextureBinding.Sampling;
import mote.spi.Rgba;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostProcessingTest extends RendererTest {
    @ParameterizedTest
    @CsvSource({"CONFETTI, 167, 239", "FILMIC, 192, 240", "NONE, 188, 255"})
    void exposesAndMapsTones(ToneMapper mapper, int ofHalf, int ofTwo) {
        sprite(4, 4, new Rgba(1, 4, 0, 1)).draw();
        assertBytes(render(new PostProcessing(0.5f, mapper, 0, 0, 0, 0, false), 0), 50, 50, ofHalf, ofTwo, 0);
    }

    @Test
    void theNaturalToneMapperShowsEveryByteAsItself() {
        int[] ramp = IntStream.range(0, 256)
                .map(i -> i << 24 | (255 - i) << 16 | 0xFFFF)
                .toArray();
        sprite(2560, 10, Rgba.WHITE).draw(RenderState.plain(texture(Sampling.SRGB_CLAMPED, 256, ramp)));
        RgbaImage image = renderer.renderImage(
                list, new FrameSettings(256, 1, 4, FRONT, PostProcessing.NATURAL, ViewBackground.BLACK));
        for (int i = 0; i < 256; i++) {
            assertBytes(image, i, 0, i, 255 - i, 255);
            assertThat(image.channel(i, 0, 2)).isEqualTo(255);
        }
    }

    @Test
    void theNaturalToneMapperRunsFireThroughYellowToWhite() {
        PostProcessing look = new PostProcessing(1, ToneMapper.NATURAL, 0, 0, 0, 0, false);
        sprite(2, 2, new Rgba(2, 0.5f, 0, 1)).at(-3, 0, 0).draw();
        sprite(2, 2, new Rgba(10, 2.5f, 0, 1)).draw();
        sprite(2, 2, new Rgba(400, 100, 0, 1)).at(3, 0, 0).draw();
        RgbaImage image = render(look, 0);
        assertLight(image, 20, 50, 1, 1 - Math.pow(0.75 * 0.99, 2), 1 - Math.pow(0.99, 2));
        assertLight(image, 50, 50, 1, 1 - Math.pow(0.75 * 0.982, 10), 1 - Math.pow(0.982, 10));
        assertLight(image, 80, 50, 1, 1, 1);
    }

    /** Five levels each pass a flat field on whole; the flare's weights sum to 1 as well. */
    @ParameterizedTest
    @CsvSource({"0.04, 0, 0, 0, 4.8", "0.2, 3, 0, 0, 5", "0.2, 4, 0, 0, 4", "0, 0, 0.1, 3, 6", "0, 0, 0.1, 4, 4"})
    void aFlatFieldGainsFiveTimesWhatPassesTheThreshold(
            float bloom, float bloomThreshold, float flare, float flareThreshold, double light) {
        sprite(999, 999, grey(4)).draw();
        PostProcessing look =
                new PostProcessing(0.03125f, ToneMapper.NONE, bloom, bloomThreshold, flare, flareThreshold, false);
        int width = flare > 0 ? 16384 : 512;
        int height = flare > 0 ? 256 : 512;
        RgbaImage image =
                renderer.renderImage(list, new FrameSettings(width, height, 0, FRONT, look, ViewBackground.BLACK));
        assertLight(image, width / 2, height / 2, light / 32, light / 32, light / 32);
    }

    @Test
    void bloomSpreadsAllRoundAndFlareSideways() {
        sprite(0.4f, 0.4f, grey(200)).draw();
        RgbaImage bloom = render(new PostProcessing(1, ToneMapper.NONE, 0.1f, 1, 0, 0, false), 0);
        assertThat(bloom.channel(65, 50, 1)).isGreaterThan(20).isCloseTo(bloom.channel(50, 65, 1), within(2));
        RgbaImage flare = render(new PostProcessing(1, ToneMapper.NONE, 0, 0, 0.1f, 1, false), 0);
        assertThat(flare.channel(80, 50, 1)).isGreaterThan(2 * flare.channel(50, 80, 1));
    }

    @ParameterizedTest
    @ValueSource(floats = {3e38f, -3e38f, 70000, -1})
    void anAbsurdColourSpoilsNothingAroundIt(float absurd) {
        sprite(10, 10, grey(1)).draw();
        List<BlendMode> blends =
                List.of(BlendMode.ALPHA, BlendMode.ADDITIVE, BlendMode.PREMULTIPLIED, BlendMode.MULTIPLY);
        for (int i = 0; i < 20; i++) {
            sprite(0.1f, 0.1f, new Rgba(absurd, absurd, absurd, i % 3 == 0 ? absurd : 1))
                    .at(0.05f, 0.05f, 0)
                    .draw(renderState(null, blends.get(i % 4)));
        }
        RgbaImage image = render(PostProcessing.CONFETTI, 4);
        for (int x = 0; x < 100; x++) {
            assertThat(image.channel(x, 48, 0)).isGreaterThanOrEqualTo(128);
        }
    }
}
