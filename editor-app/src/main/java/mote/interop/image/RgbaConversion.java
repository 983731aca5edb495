package mote.interop.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.nio.ByteBuffer;
import mote.model.asset.RgbaImage;

/**
 * Turns what ImageIO decoded into 8-bit RGBA. Grey and RGB keep their stored values, as in a game's decoder: Java's own
 * conversion takes grey for linear light and brightens it.
 */
final class RgbaConversion {
    private final BufferedImage image;
    private final ColorModel colors;
    private final boolean keepsValues;
    private final boolean isOnWhite;
    private final int[] argb;
    private final int[] samples;

    private RgbaConversion(BufferedImage image, boolean isPsd) {
        this.image = image;
        colors = image.getColorModel();
        int space = colors.getColorSpace().getType();
        keepsValues = colors instanceof ComponentColorModel
                && (space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_GRAY)
                && (colors.getTransferType() == DataBuffer.TYPE_BYTE
                        || colors.getTransferType() == DataBuffer.TYPE_USHORT);
        // Photoshop lays its merged image over white, which the reader undoes only for 8-bit RGB.
        isOnWhite = isPsd && (space == ColorSpace.TYPE_GRAY || colors.getComponentSize(0) > Byte.SIZE);
        argb = new int[image.getWidth()];
        samples = new int[image.getWidth() * image.getRaster().getNumBands()];
    }

    static RgbaImage toPixels(BufferedImage image, ExifOrientation orientation, boolean isPsd) {
        RgbaConversion conversion = new RgbaConversion(image, isPsd);
        int width = orientation.swapsAxes() ? image.getHeight() : image.getWidth();
        int height = orientation.swapsAxes() ? image.getWidth() : image.getHeight();
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        for (int row = 0; row < image.getHeight(); row++) {
            int[] argb = conversion.readRow(row);
            for (int column = 0; column < argb.length; column++) {
                int x = orientation.swapsAxes() ? row : column;
                int y = orientation.swapsAxes() ? column : row;
                int pixel = (orientation.mirrorsY() ? height - 1 - y : y) * width
                        + (orientation.mirrorsX() ? width - 1 - x : x);
                rgba.putInt(4 * pixel, Integer.rotateLeft(argb[column], Byte.SIZE));
            }
        }
        return new RgbaImage(width, height, Math.min(image.getColorModel().getNumComponents(), 4), rgba.array());
    }

    private int[] readRow(int y) {
        if (!keepsValues) {
            return image.getRGB(0, y, argb.length, 1, argb, 0, argb.length);
        }
        image.getRaster().getPixels(0, y, argb.length, 1, samples);
        int bands = samples.length / argb.length;
        int colorBands = colors.getNumColorComponents();
        int bits = colors.getComponentSize(0);
        for (int x = 0; x < argb.length; x++) {
            int alpha = colors.hasAlpha() ? toByte(samples[x * bands + colorBands], bits) : 255;
            int pixel = alpha;
            for (int channel = 0; channel < 3; channel++) {
                int value = toByte(samples[x * bands + (colorBands == 1 ? 0 : channel)], bits);
                if ((isOnWhite || colors.isAlphaPremultiplied()) && alpha > 0) {
                    int premultiplied = isOnWhite ? value - (255 - alpha) : value;
                    value = Math.clamp((255 * premultiplied + alpha / 2) / alpha, 0, 255);
                }
                pixel = (pixel << Byte.SIZE) | value;
            }
            argb[x] = pixel;
        }
        return argb;
    }

    private static int toByte(int sample, int bits) {
        return bits >= Byte.SIZE ? sample >> (bits - Byte.SIZE) : sample * 255 / ((1 << bits) - 1);
    }
}
