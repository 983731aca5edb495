package mote.interop.confetti.asset;

import java.util.Arrays;
import java.util.stream.Stream;
import mote.base.math.FloatMath;
import mote.base.math.Srgb;
import mote.base.math.Vec2;
import mote.kernel.curve.Gradient;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.model.project.Material;
import mote.model.project.SpriteSheet;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/**
 * One frame of an image, with the parts of its material that do not change over time.
 *
 * @param corner the frame's top left, and {@code size} its width and height, in pixels
 * @param mask the material's second texture
 * @param edgeFade the fraction of each axis over which it fades out at both ends
 * @param sweep the fractions of the width between which it is squeezed
 */
public record SourceImageFrame(
        RgbaImage image,
        Vec2 corner,
        Vec2 size,
        @Nullable Material material,
        @Nullable RgbaImage mask,
        Vec2 edgeFade,
        Vec2 sweep) {
    /** Samples along each side when measuring coverage. */
    private static final int COVERAGE_SAMPLES = 24;

    private static final float[] LINEAR = new float[256];

    static {
        for (int level = 0; level < LINEAR.length; level++) {
            float signal = level / 255f;
            LINEAR[level] = (float) Srgb.decode(signal);
        }
    }

    public static SourceImageFrame of(RgbaImage image, @Nullable Material material, @Nullable RgbaImage mask) {
        return new SourceImageFrame(
                image,
                new Vec2(0, 0),
                new Vec2(image.width(), image.height()),
                material,
                mask,
                new Vec2(0, 0),
                new Vec2(0, 1));
    }

    /** The grid is anchored at the top left, and a frame size of 0 divides the image evenly. */
    public SourceImageFrame frame(SpriteSheet sheet, int frame) {
        int columns = Math.max(sheet.rowFrameCount(), 1);
        int rows = Math.ceilDiv(Math.max(sheet.frameCount(), 1), columns);
        float width = sheet.frameWidth() > 0 ? sheet.frameWidth() : (float) image.width() / columns;
        float height = sheet.frameHeight() > 0 ? sheet.frameHeight() : (float) image.height() / rows;
        int row = frame / columns;
        return new SourceImageFrame(
                image,
                new Vec2((frame % columns) * width, row * height),
                new Vec2(width, height),
                material,
                mask,
                edgeFade,
                sweep);
    }

    /** One row of pixels from halfway up. */
    public SourceImageFrame middleRow() {
        return new SourceImageFrame(
                image,
                new Vec2(corner.x(), corner.y() + size.y() / 2),
                new Vec2(size.x(), 1),
                material,
                mask,
                edgeFade,
                sweep);
    }

    public SourceImageFrame fadedAtEdges(Vec2 fractions) {
        return new SourceImageFrame(image, corner, size, material, mask, fractions, sweep);
    }

    public SourceImageFrame between(float tail, float head) {
        return new SourceImageFrame(image, corner, size, material, mask, edgeFade, new Vec2(tail, head));
    }

    /** What its light is divided by to fit a texture, and so what its particle's colour must be multiplied by. */
    public float headroom() {
        Gradient ramp = material == null ? null : material.ramp();
        return ramp == null
                ? 1
                : ramp.colors().stream()
                        .map(Gradient.ColorStop::color)
                        .flatMap(rgb -> Stream.of(rgb.r(), rgb.g(), rgb.b()))
                        .reduce(1f, Math::max);
    }

    /** Its average opacity or, if additive, its average light. */
    public float coverage(BlendMode sampleBilinear) {
        float[] rgba = new float[4];
        float sum = 0;
        for (int y = 0; y < COVERAGE_SAMPLES; y++) {
            for (int x = 0; x < COVERAGE_SAMPLES; x++) {
                read((x + 0.5f) / COVERAGE_SAMPLES, (y + 0.5f) / COVERAGE_SAMPLES, rgba);
                sum += rgba[3]
                        * (sampleBilinear == BlendMode.ADDITIVE ? Math.max(rgba[0], Math.max(rgba[1], rgba[2])) : 1);
            }
        }
        return sum / (COVERAGE_SAMPLES * COVERAGE_SAMPLES);
    }

    /** Writes linear light, not yet divided by the headroom, and straight alpha. V counts down from the top. */
    void read(float place, float v, float[] rgba) {
        float u = (place - sweep.x()) / Math.max(sweep.y() - sweep.x(), 1e-6f);
        float across = material == null ? u : wrap(u * material.tiling().x());
        float down = material == null ? v : 1 - wrap((1 - v) * material.tiling().y());
        sampleBilinear(across * size.x() - 0.5f, down * size.y() - 0.5f, rgba);
        if (material != null) {
            applyMaterial(material, u, v, rgba);
        }
        rgba[3] *= u < 0 || u > 1 ? 0 : fade(u, edgeFade.x()) * fade(v, edgeFade.y());
    }

    private void applyMaterial(Material material, float u, float v, float[] rgba) {
        Material.Layer layer = material.layer();
        if (layer != null && mask != null) {
            int x = Math.floorMod((int) (u * layer.tiling().x() * mask.width()), mask.width());
            int y = Math.floorMod((int) (v * layer.tiling().y() * mask.height()), mask.height());
            rgba[3] *= 1 - layer.mask() * (1 - mask.channel(x, y, 1) * mask.channel(x, y, 3) / (255f * 255));
        }
        if (material.ramp() != null) {
            Rgba color = material.ramp().colorAt(FloatMath.pow((rgba[0] + rgba[1] + rgba[2]) / 3, 1 / 2.2f) * rgba[3]);
            rgba[0] = color.r();
            rgba[1] = color.g();
            rgba[2] = color.b();
            rgba[3] *= color.a();
        }
    }

    /** Samples the four texels around a point, weighted by opacity so that transparent ones add no colour. */
    private void sampleBilinear(float x, float y, float[] rgba) {
        Arrays.fill(rgba, 0);
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        float total = 0;
        for (int tap = 0; tap < 4; tap++) {
            int column = Math.clamp(
                    (int) corner.x() + Math.clamp(left + tap % 2, 0, Math.max((int) size.x() - 1, 0)),
                    0,
                    image.width() - 1);
            int row = Math.clamp(
                    (int) corner.y() + Math.clamp(top + tap / 2, 0, Math.max((int) size.y() - 1, 0)),
                    0,
                    image.height() - 1);
            float nearness = (tap % 2 == 0 ? 1 - (x - left) : x - left) * (tap < 2 ? 1 - (y - top) : y - top);
            float alpha = image.channel(column, row, 3) / 255f;
            float weight = nearness * (alpha + 1e-5f);
            for (int component = 0; component < 3; component++) {
                rgba[component] += weight * LINEAR[image.channel(column, row, component)];
            }
            rgba[3] += nearness * alpha;
            total += weight;
        }
        for (int channel = 0; channel < 3; channel++) {
            rgba[channel] /= total;
        }
    }

    private static float wrap(float place) {
        return place - (float) Math.floor(place);
    }

    private static float fade(float place, float fraction) {
        return fraction > 0 ? FloatMath.saturate(Math.min(place, 1 - place) / fraction) : 1;
    }
}
