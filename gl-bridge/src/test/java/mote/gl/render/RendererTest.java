package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import mote.gl.GlTest;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.model.project.PostProcessing;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive.Sprites;
import mote.render.element.RenderState;
import mote.render.element.SpriteStyle;
import mote.render.element.SpriteStyle.Grid;
import mote.render.element.TextureBinding;
import mote.render.element.TextureBinding.Sampling;
import mote.render.element.Viewpoint;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** A real context, and a 100 × 100 frame in which a metre at z = 0 is ten pixels and the origin is the centre. */
abstract class RendererTest extends GlTest {
    static final Viewpoint FRONT = new Viewpoint(new Vec3(0, 0, 5), Vec3.ZERO, 90);
    static final PostProcessing PLAIN = PostProcessing.PLAIN;
    static final Rgba RED = new Rgba(1, 0, 0, 1);
    static final Rgba GREEN = new Rgba(0, 1, 0, 1);
    static final Rgba BLUE = new Rgba(0, 0, 1, 1);
    static final SpriteStyle WHOLE = SpriteStyle.plain(Grid.WHOLE);

    final ElementList list = new ElementList();
    OffscreenRenderer renderer;

    @BeforeAll
    void open() {
        renderer = new OffscreenRenderer();
    }

    @AfterEach
    void clear() {
        list.clear();
    }

    @AfterAll
    void close() {
        renderer.close();
    }

    RgbaImage render() {
        return render(PLAIN, 0);
    }

    RgbaImage render(PostProcessing look, int samples) {
        return renderer.renderImage(list, new FrameSettings(100, 100, samples, FRONT, look, ViewBackground.BLACK));
    }

    /** One billboard, to be adjusted and then drawn. */
    final class Sprite {
        private final float[] floats = new float[Element.STRIDE];

        Sprite at(float x, float y, float z) {
            return put(0, x, y, z);
        }

        Sprite roll(double degrees) {
            return put(Element.ROLL, (float) Math.tan(Math.toRadians(degrees) / 2));
        }

        Sprite velocity(float x, float y, float z) {
            return put(Element.DIRECTION, x, y, z);
        }

        Sprite frames(int frame, int next, float blend) {
            return put(Element.FRAME, frame).put(Element.NEXT_FRAME, next).put(Element.FRAME_BLEND, blend);
        }

        void draw() {
            draw(RenderState.plain(null));
        }

        void draw(RenderState renderState) {
            draw(renderState, WHOLE);
        }

        void draw(RenderState renderState, SpriteStyle style) {
            list.begin(new Sprites(renderState, null, style));
            list.add(floats);
        }

        private Sprite put(int offset, float... values) {
            System.arraycopy(values, 0, floats, offset, values.length);
            return this;
        }
    }

    Sprite sprite(float width, float height, Rgba color) {
        return new Sprite()
                .put(Element.SIZE, width, height)
                .put(Element.COLOR, color.r(), color.g(), color.b(), color.a());
    }

    static Rgba grey(float light) {
        return new Rgba(light, light, light, 1);
    }

    static RenderState renderState(TextureBinding texture, BlendMode blend) {
        return new RenderState(texture, blend, true, 0, 0);
    }

    /** Texels are 0xRRGGBBAA, top row first. */
    static TextureBinding texture(Sampling sampling, int width, int... texels) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * texels.length);
        bytes.asIntBuffer().put(texels);
        return new TextureBinding(new RgbaImage(width, texels.length / width, 4, bytes.array()), sampling, false);
    }

    /** To within one step of rounding. */
    static void assertBytes(RgbaImage render, int x, int y, double... rgb) {
        double[] found = {render.channel(x, y, 0), render.channel(x, y, 1), render.channel(x, y, 2)};
        assertThat(found).as("pixel (%d, %d)", x, y).containsExactly(rgb, within(1.0));
    }

    static void assertLight(RgbaImage render, int x, int y, double r, double g, double b) {
        assertBytes(render, x, y, srgb(r), srgb(g), srgb(b));
    }

    static double srgb(double light) {
        return 255 * (light < 0.0031308 ? 12.92 * light : 1.055 * Math.pow(light, 1 / 2.4) - 0.055);
    }

    /** The left, top, right and bottom of what is not black, the last two exclusive. */
    static int[] bounds(RgbaImage render) {
        int[] box = {render.width(), render.height(), 0, 0};
        for (int y = 0; y < render.height(); y++) {
            for (int x = 0; x < render.width(); x++) {
                if (render.channel(x, y, 0) + render.channel(x, y, 1) + render.channel(x, y, 2) > 0) {
                    box = new int[] {Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x + 1), y + 1};
                }
            }
        }
        return box;
    }
}
