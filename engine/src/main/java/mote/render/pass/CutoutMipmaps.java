package mote.render.pass;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import mote.model.asset.RgbaImage;

/**
 * Makes mipmaps for an image that is cut out where its alpha is below a half. Averaging alone would make thin shapes
 * vanish with distance, so each level's alpha is scaled until as much of it passes as of the image.
 */
final class CutoutMipmaps {
    private static final int CUTOFF = 128;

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
        double coverage = (double) countsAtLeast(pixels)[CUTOFF] / (width * height);
        List<byte[]> levels = new ArrayList<>(List.of(pixels));
        byte[] level = pixels;
        for (int w = width, h = height; w > 1 || h > 1; w = Math.max(w / 2, 1), h = Math.max(h / 2, 1)) {
            level = halved(level, w, h);
            levels.add(coverage > 0 ? withCoverage(level, coverage) : level);
        }
        return levels;
    }

    /** Returns, for each alpha, how many pixels have at least that. */
    private static int[] countsAtLeast(byte[] pixels) {
        int[] counts = new int[256];
        for (int at = 3; at < pixels.length; at += 4) {
            counts[pixels[at] & 0xFF]++;
        }
        for (int alpha = 254; alpha >= 0; alpha--) {
            counts[alpha] += counts[alpha + 1];
        }
        return counts;
    }

    private static byte[] withCoverage(byte[] level, double coverage) {
        int[] counts = countsAtLeast(level);
        int threshold = CUTOFF;
        while (threshold > 1 && counts[threshold] < coverage * counts[0]) {
            threshold--;
        }
        byte[] scaled = level.clone();
        for (int at = 0; at < scaled.length; at += 4) {
            int alpha = scaled[at + 3] & 0xFF;
            int raised = Math.min(alpha * CUTOFF / threshold, 255);
            SrgbBytes.scaleColor(scaled, at, (float) raised / (float) Math.max(alpha, 1));
            scaled[at + 3] = (byte) raised;
        }
        return scaled;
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
