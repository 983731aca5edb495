package mote.render.pass;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import mote.base.math.FloatMath;
import mote.model.asset.RgbaImage;

/**
 * Makes mipmaps for an image that is cut out where its alpha is below a half. Averaging alone would make thin shapes
 * vanish with distance, so each level's alpha is scaled until as much of it passes as of the image.
 */
final class CutoutMipmaps {
    private static final int CUTOFF = 128;
    private static final int SAMPLES = 8192;
    private static final float MAX_FACTOR = 32;

    private CutoutMipmaps() {}

    static boolean hasHoles(RgbaImage image) {
        ByteBuffer bytes = image.bytes();
        for (int at = 3; at < bytes.limit(); at += 4) {
            if ((bytes.get(at) & 0xFF) < CUTOFF) {
                return true;
            }
        }
        return false;
    }

    /** Returns all levels. The pixels are sRGB, multiplied by alpha. */
    static List<byte[]> of(byte[] pixels, int width, int height) {
        double coverage = new Level(pixels, width, height).coverage(1);
        List<byte[]> levels = new ArrayList<>(List.of(pixels));
        for (Level level = new Level(pixels, width, height); level.width > 1 || level.height > 1; ) {
            level = new Level(
                    halved(level.pixels, level.width, level.height),
                    Math.max(level.width / 2, 1),
                    Math.max(level.height / 2, 1));
            levels.add(level.withCoverage(coverage));
        }
        return levels;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Level(byte[] pixels, int width, int height) {
        /** Returns the fraction that passes when it is filtered, if its alpha is multiplied by a factor. */
        double coverage(float factor) {
            int passed = 0;
            for (int i = 0; i < SAMPLES; i++) {
                // Steps of these irrational fractions spread evenly over a square.
                double x = i * 0.7548776662 % 1 * width - 0.5;
                double y = i * 0.5698402910 % 1 * height - 0.5;
                int left = (int) Math.floor(x);
                int bottom = (int) Math.floor(y);
                float across = (float) (x - left);
                float alpha = FloatMath.mix(
                        FloatMath.mix(alpha(left, bottom, factor), alpha(left + 1, bottom, factor), across),
                        FloatMath.mix(alpha(left, bottom + 1, factor), alpha(left + 1, bottom + 1, factor), across),
                        (float) (y - bottom));
                passed += alpha >= CUTOFF ? 1 : 0;
            }
            return (double) passed / SAMPLES;
        }

        /** Returns its pixels with the least factor on their alpha that gives at least a coverage. */
        byte[] withCoverage(double wanted) {
            float low = 1;
            float high = coverage(1) < wanted ? MAX_FACTOR : 1;
            while (high > 1.01f * low) {
                float middle = FloatMath.sqrt(low * high);
                if (coverage(middle) < wanted) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            byte[] scaled = pixels.clone();
            for (int at = 0; high > 1 && at < scaled.length; at += 4) {
                int alpha = scaled[at + 3] & 0xFF;
                int raised = (int) Math.min(Math.ceil(alpha * high), 255);
                SrgbBytes.scaleColor(scaled, at, (float) raised / (float) Math.max(alpha, 1));
                scaled[at + 3] = (byte) raised;
            }
            return scaled;
        }

        private float alpha(int x, int y, float factor) {
            int at = 4 * (Math.clamp(y, 0, height - 1) * width + Math.clamp(x, 0, width - 1));
            return Math.min((float) (pixels[at + 3] & 0xFF) * factor, 255);
        }
    }

    private static byte[] halved(byte[] pixels, int width, int height) {
        int newWidth = Math.max(width / 2, 1);
        byte[] half = new byte[4 * newWidth * Math.max(height / 2, 1)];
        int right = width > 1 ? 4 : 0;
        int above = height > 1 ? 4 * width : 0;
        for (int to = 0; to < half.length; to++) {
            int from = 8 * (to / 4 / newWidth * width + to / 4 % newWidth) + to % 4;
            float sum = 0;
            for (int corner = 0; corner < 4; corner++) {
                byte value = pixels[from + corner % 2 * right + corner / 2 * above];
                sum += to % 4 == 3 ? (float) (value & 0xFF) : SrgbBytes.decode(value);
            }
            half[to] = to % 4 == 3 ? (byte) Math.round(sum / 4) : SrgbBytes.encode(sum / 4);
        }
        return half;
    }
}
