package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.render.element.Element;
import mote.render.element.Primitive.Strips;
import mote.render.element.RenderState;
import mote.render.element.SpriteStyle;
import mote.render.element.SpriteStyle.Grid;
import mote.render.element.TextureBinding;
import mote.render.element.TextureBinding.Sampling;
import mote.spi.Rgba;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RenderStateTest extends RendererTest {
    private static final Grid TWO_CELLS = new Grid(2, 0.5f, 1, 1);

    @ParameterizedTest
    @CsvSource({
        "ALPHA, 0.55, 0.25",
        "ADDITIVE, 0.85, 0.55",
        "PREMULTIPLIED, 0.55, 0.25",
        "MULTIPLY, 0.28, 0.16",
        "OPAQUE, 0.6, 0.2"
    })
    void blendsOverWhatIsBehind(BlendMode blend, double red, double green) {
        sprite(4, 4, grey(0.4f)).draw();
        sprite(2, 2, new Rgba(0.6f, 0.2f, 0.2f, 0.75f)).draw(renderState(null, blend));
        assertLight(render(), 50, 50, red, green, green);
    }

    @Test
    void aPremultipliedTexelWithoutAlphaStillGlows() {
        sprite(4, 4, BLUE).draw();
        sprite(2, 2, new Rgba(1, 1, 1, 0.5f))
                .draw(renderState(texture(Sampling.SRGB_CLAMPED, 1, 0xFF000000), BlendMode.PREMULTIPLIED));
        assertLight(render(), 50, 50, 0.5, 0, 1);
    }

    @Test
    void onlyOpaqueThingsHideAndOnlyWhereTheyAreHalfOpaque() {
        sprite(4, 4, Rgba.WHITE)
                .at(0, 0, 1)
                .draw(renderState(texture(Sampling.NEAREST_CLAMPED, 2, 0xFF000080, 0xFF00007F), BlendMode.OPAQUE));
        sprite(9, 1, BLUE).at(0, 0, 0.5f).draw(renderState(null, BlendMode.ALPHA));
        sprite(9, 9, GREEN).draw(renderState(null, BlendMode.ADDITIVE));
        sprite(9, 1, BLUE).at(0, 2, 0).draw(RenderState.plain(null));
        RgbaImage image = render();
        assertLight(image, 40, 50, 1, 0, 0);
        assertLight(image, 60, 50, 0, 1, 1);
        assertLight(image, 40, 30, 0, 0, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void softParticlesFadeNearWhatIsOpaqueAndNowhereElse(int samples) {
        RenderState soft = new RenderState(null, BlendMode.ADDITIVE, true, 2, 0);
        sprite(9, 9, BLUE).draw(soft);
        sprite(4, 9, grey(0)).at(-2, 0, -0.5f).draw(renderState(null, BlendMode.OPAQUE));
        sprite(9, 9, RED).draw(soft);
        sprite(9, 2, grey(0)).at(0, 3, -1).draw(renderState(null, BlendMode.OPAQUE));
        sprite(9, 9, GREEN).draw(soft);
        RgbaImage image = render(PLAIN, samples);
        assertLight(image, 30, 50, 0.25, 0.25, 0);
        assertLight(image, 70, 50, 1, 1, 1);
        assertLight(image, 70, 25, 0, 0.5, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void distortionsAddUpAndShiftOnlyWhatWasDrawnBefore(int samples) {
        sprite(1, 1, RED).draw();
        sprite(9, 9, Rgba.WHITE).draw(distortion(0xFF8000FF, 0.25f));
        sprite(9, 9, new Rgba(1, 1, 1, 0.5f)).draw(distortion(0x80FF00FF, 0.5f));
        assertThat(bounds(render(PLAIN, samples))).containsExactly(70, 20, 80, 30);
        sprite(1, 1, GREEN).draw();
        assertLight(render(PLAIN, samples), 50, 50, 0, 1, 0);
    }

    @Test
    void distortionBehindSomethingOpaqueLeavesItAlone() {
        sprite(4, 4, grey(0)).draw(renderState(null, BlendMode.OPAQUE));
        sprite(1, 1, RED).draw();
        sprite(3, 3, Rgba.WHITE).at(0, 0, -1).draw(distortion(0xFF8000FF, 0.1f));
        assertThat(bounds(render())).containsExactly(45, 45, 55, 55);
    }

    @Test
    void bytesAreLinearOrSrgbAsTheSamplingSays() {
        sprite(2, 2, Rgba.WHITE).at(-2, 0, 0).draw(RenderState.plain(texture(Sampling.NEAREST_CLAMPED, 1, 0x336699FF)));
        sprite(2, 2, Rgba.WHITE).at(2, 0, 0).draw(RenderState.plain(texture(Sampling.SRGB_CLAMPED, 1, 0x336699FF)));
        assertLight(render(), 30, 50, 0.2, 0.4, 0.6);
        assertBytes(render(), 70, 50, 0x33, 0x66, 0x99);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anImageStandsUpUnlessItIsUpsideDown(boolean upsideDown) {
        RgbaImage redOverBlack =
                texture(Sampling.NEAREST_CLAMPED, 1, 0xFF0000FF, 0xFF).pixels();
        sprite(2, 2, Rgba.WHITE)
                .draw(RenderState.plain(new TextureBinding(redOverBlack, Sampling.NEAREST_CLAMPED, upsideDown)));
        assertThat(bounds(render())[1]).isEqualTo(upsideDown ? 50 : 40);
    }

    @Test
    void mipmapsAverageInLinearLightAndIgnoreTransparentColour() {
        int[] stripes = IntStream.range(0, 64 * 64)
                .map(i -> i % 2 == 0 ? 0xFF0000FF : 0x00FF0000)
                .toArray();
        sprite(0.8f, 0.8f, Rgba.WHITE).draw(RenderState.plain(texture(Sampling.SRGB_CLAMPED, 64, stripes)));
        assertLight(render(), 50, 50, 0.5, 0, 0);
    }

    @Test
    void framesReadLeftToRightAndTopToBottom() {
        RenderState sheet =
                RenderState.plain(texture(Sampling.NEAREST_CLAMPED, 2, 0xFF0000FF, 0x00FF00FF, 0x0000FFFF, -1));
        SpriteStyle style = SpriteStyle.plain(new Grid(2, 0.5f, 0.5f, 1));
        sprite(2, 2, Rgba.WHITE).at(-2, 0, 0).frames(1, 1, 0).draw(sheet, style);
        sprite(2, 2, Rgba.WHITE).at(2, 0, 0).frames(2, 0, 0.25f).draw(sheet, style);
        assertLight(render(), 30, 50, 0, 1, 0);
        assertLight(render(), 70, 50, 0.25, 0, 0.75);
    }

    @ParameterizedTest
    @EnumSource(Sampling.class)
    void blendingIntoAClearFrameDoesNotDarken(Sampling sampling) {
        sprite(9, 9, Rgba.WHITE).draw();
        sprite(2, 2, Rgba.WHITE)
                .frames(0, 1, 0.5f)
                .draw(RenderState.plain(texture(sampling, 2, 0xFF0000FF, 0)), SpriteStyle.plain(TWO_CELLS));
        assertLight(render(), 50, 50, 1, 0.5, 0.5);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.2f, 0.6f, 1.4f, 8})
    void aCellNeverShowsItsNeighbour(float size) {
        int[] halves = IntStream.range(0, 64 * 32)
                .map(i -> i % 64 < 32 ? 0xFF0000FF : 0x00FF00FF)
                .toArray();
        sprite(size, size, Rgba.WHITE)
                .draw(RenderState.plain(texture(Sampling.SRGB_CLAMPED, 64, halves)), SpriteStyle.plain(TWO_CELLS));
        assertLight(render(), 49 + Math.round(5 * size), 50, 1, 0, 0);
    }

    @Test
    void stripsAreTwoSidedAndRepeatTheirTexture() {
        list.begin(new Strips(
                RenderState.plain(texture(Sampling.NEAREST_REPEATED, 1, 0xFF0000FF, 0x0000FFFF)), null, false));
        // It runs up from y = −4 to 4, and fades out as its V goes from 0 to 2.
        list.add(new float[] {0, -4, 0, 0, 1, 1, 1, 1, -8, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0});
        list.add(new float[] {0, 4, 0, Element.LAST_POINT, 1, 1, 1, 0, -8, 2, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0});
        assertLight(render(), 50, 60, 1 - 2.95 / 8, 0, 0);
        assertLight(render(), 50, 40, 0, 0, 1 - 4.95 / 8);
    }

    private static RenderState distortion(int texel, float strength) {
        return new RenderState(texture(Sampling.SMOOTH_CLAMPED, 1, texel), BlendMode.ALPHA, true, 0, strength);
    }
}
