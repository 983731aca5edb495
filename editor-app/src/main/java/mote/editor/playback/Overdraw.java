package mote.editor.playback;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import mote.asset.Pixels;
import mote.draw.DrawList;
import mote.draw.Material;
import mote.draw.Primitive;
import mote.draw.Texture;
import mote.draw.Treatment;
import mote.gl.render.Shot;
import mote.gl.render.Stage;
import mote.math.Srgb;
import mote.math.Vec2;
import mote.project.Blend;
import mote.project.Look;

/**
 * A map of how many layers cover each pixel, which is what an effect costs a graphics card. Every element is drawn as
 * the same faint added light, and the sum is then given a colour.
 */
public final class Overdraw {
    /** More layers than this look the same. */
    public static final int MOST_LAYERS = 32;

    /**
     * The heat scale as RGB: no layer, one, then at each doubling. It is data, not styling, and the same in any theme.
     */
    private static final int[] SCALE = {0x000000, 0x1B2A8F, 0x1479C9, 0x1FB56B, 0xE8D531, 0xEE4B23, 0xFFFFFF};

    private static final Material FAINT = new Material(null, Blend.ADDITIVE, false, 0, 0);
    private static final Material FAINT_WHITE =
            new Material(new Texture(Pixels.WHITE, Texture.Sampling.SRGB_CLAMPED, false), Blend.ADDITIVE, false, 0, 0);
    private static final Look AS_IS = new Look(1, Look.ToneMapper.NONE, 0, 0, 0, 0);

    /** Leaves room in a byte for 256 layers. */
    private static final Look DIMMED = new Look(0.125f, Look.ToneMapper.NONE, 0, 0, 0, 0);

    private static final int SAMPLE_HEIGHT = 200;

    /** From the sRGB byte of the sum to the colour of so many layers. */
    private static final int[] COLORS = IntStream.range(0, 256)
            .map(encoded -> colorOf((int) Math.round(MOST_LAYERS * Srgb.decode(encoded / 255.0))))
            .toArray();

    private Overdraw() {}

    /** Opaque ARGB. */
    public static int colorOf(int layers) {
        double place = layers < 1 ? 0 : 1 + Math.log(Math.min(layers, MOST_LAYERS)) / Math.log(2);
        int below = Math.min((int) place, SCALE.length - 2);
        int color = 0xFF << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = SCALE[below] >> shift & 0xFF;
            int to = SCALE[below + 1] >> shift & 0xFF;
            color |= (int) Math.round(from + (to - from) * (place - below)) << shift;
        }
        return color;
    }

    static Shot shotFor(Shot shot) {
        return new Shot(shot.width(), shot.height(), 1, shot.viewpoint(), AS_IS, Stage.BLACK);
    }

    /** A small, dim picture from the same place, for {@link #averageOf}. */
    static Shot sampleFor(Shot shot) {
        int width = Math.clamp(Math.round((double) SAMPLE_HEIGHT * shot.width() / shot.height()), 1, 4 * SAMPLE_HEIGHT);
        return new Shot(width, SAMPLE_HEIGHT, 1, shot.viewpoint(), DIMMED, Stage.BLACK);
    }

    /** Layers, over the pixels that have any; 0 if none has. */
    static double averageOf(Pixels sample) {
        int[] pixelsOfShade = new int[256];
        for (int y = 0; y < sample.height(); y++) {
            for (int x = 0; x < sample.width(); x++) {
                pixelsOfShade[sample.channel(x, y, 1)]++;
            }
        }
        long layers = 0;
        int covered = 0;
        for (int shade = 1; shade < pixelsOfShade.length; shade++) {
            layers += pixelsOfShade[shade] * Math.round(Srgb.decode(shade / 255.0) * MOST_LAYERS / DIMMED.exposure());
            covered += pixelsOfShade[shade];
        }
        return (double) layers / Math.max(covered, 1);
    }

    static void count(DrawList effect, DrawList counted) {
        for (DrawList.Run run : effect.runs()) {
            if (run.computed() != null) {
                counted.add(faint(run.primitive()), run.computed().inGray(1f / MOST_LAYERS));
                continue;
            }
            int stride = run.primitive().stride();
            float[] elements = Arrays.copyOfRange(effect.floats(), run.first(), run.first() + run.count() * stride);
            int color = run.primitive() instanceof Primitive.Sprites ? 6 : stride - 4;
            for (int at = color; at < elements.length; at += stride) {
                Arrays.fill(elements, at, at + 3, 1f / MOST_LAYERS);
                elements[at + 3] = 1;
            }
            counted.begin(faint(run.primitive()));
            counted.add(elements, elements.length);
        }
    }

    private static Primitive faint(Primitive primitive) {
        return switch (primitive) {
            case Primitive.Sprites sprites -> new Primitive.Sprites(FAINT, sprites.style());
            case Primitive.TreatedSprites sprites -> new Primitive.Sprites(FAINT, sprites.style());
            case Primitive.Meshes meshes -> new Primitive.Meshes(FAINT, meshes.model(), false);
            case Primitive.Strips _ -> new Primitive.Strips(FAINT);
            case Primitive.Faces _ -> new Primitive.Faces(FAINT_WHITE, Treatment.NONE);
            case Primitive.TreatedMeshes meshes ->
                new Primitive.TreatedMeshes(
                        FAINT_WHITE, Treatment.NONE, meshes.model(), false, meshes.twoSided(), new Vec2(0, 0));
        };
    }

    static void colorIn(ByteBuffer bgra) {
        IntBuffer argb = bgra.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        for (int i = 0; i < argb.limit(); i++) {
            argb.put(i, COLORS[argb.get(i) >> 8 & 0xFF]);
        }
    }
}
