package mote.editor.playback;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import mote.base.math.Srgb;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.render.element.Viewpoint;

/**
 * A heat map of how many layers cover each pixel, which is an effect's main cost on a GPU. Every element is drawn
 * additively in the same faint grey, and the sum is mapped to a colour.
 */
public final class OverdrawMap {
    /** More layers than this look the same. */
    public static final int MAX_LAYERS = 32;

    /**
     * The heat scale as RGB: no layer, one, then at each doubling. It is data, not styling, and the same in any theme.
     */
    private static final int[] SCALE = {0x000000, 0x1B2A8F, 0x1479C9, 0x1FB56B, 0xE8D531, 0xEE4B23, 0xFFFFFF};

    private static final PostProcessing UNPROCESSED = PostProcessing.plain(1f / MAX_LAYERS);

    /** Leaves room in a byte for 256 layers. */
    private static final PostProcessing DIMMED = PostProcessing.plain(0.125f / MAX_LAYERS);

    /** The screen is 16:9, as most games' are, so that the shape of the editor's viewport changes no figure. */
    private static final int SAMPLE_WIDTH = 352;

    private static final int SAMPLE_HEIGHT = 198;

    /** Maps the sRGB byte of the sum to the colour of that many layers. */
    private static final int[] COLORS = IntStream.range(0, 256)
            .map(encoded -> colorOf((int) Math.round(MAX_LAYERS * Srgb.decode(encoded / 255.0))))
            .toArray();

    private OverdrawMap() {}

    /** Returns the heat colour as opaque ARGB. */
    public static int colorOf(int layers) {
        double position = layers < 1 ? 0 : 1 + Math.log(Math.min(layers, MAX_LAYERS)) / Math.log(2);
        int below = Math.min((int) position, SCALE.length - 2);
        int color = 0xFF << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = SCALE[below] >> shift & 0xFF;
            int to = SCALE[below + 1] >> shift & 0xFF;
            color |= (int) Math.round(from + (to - from) * (position - below)) << shift;
        }
        return color;
    }

    static FrameSettings settingsFor(FrameSettings frameSettings) {
        return new FrameSettings(
                frameSettings.width(),
                frameSettings.height(),
                1,
                frameSettings.viewpoint(),
                UNPROCESSED,
                ViewBackground.BLACK,
                true);
    }

    /** The settings of a small, dim frame, for {@link #screensFilled}. */
    public static FrameSettings sampleSettingsFor(Viewpoint viewpoint) {
        return new FrameSettings(SAMPLE_WIDTH, SAMPLE_HEIGHT, 1, viewpoint, DIMMED, ViewBackground.BLACK, true);
    }

    /** Returns the pixels that were filled, as a multiple of those of the frame. */
    public static double screensFilled(RgbaImage sample) {
        int[] histogram = new int[256];
        for (int y = 0; y < sample.height(); y++) {
            for (int x = 0; x < sample.width(); x++) {
                histogram[sample.channel(x, y, 1)]++;
            }
        }
        long layers = 0;

        for (int level = 1; level < histogram.length; level++) {
            layers += histogram[level] * Math.round(Srgb.decode(level / 255.0) / DIMMED.exposure());
        }
        return (double) layers / (sample.width() * sample.height());
    }

    static void applyHeatColors(ByteBuffer bgra) {
        IntBuffer argb = bgra.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        for (int i = 0; i < argb.limit(); i++) {
            argb.put(i, COLORS[argb.get(i) >> 8 & 0xFF]);
        }
    }
}
