package mote.api.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import mote.api.PngDecoder;
import mote.model.asset.ImageDecoder;
import mote.model.asset.RgbaImage;

/** Reads a PNG's size from its header, so that a game's decoder never meets an image that is too large. */
record HostImageDecoder(PngDecoder decoder) implements ImageDecoder {
    /** The signature, and the length and the name of the header chunk. The width and the height follow. */
    private static final byte[] START = "\211PNG\r\n\032\n\0\0\0\rIHDR".getBytes(StandardCharsets.ISO_8859_1);

    @Override
    public RgbaImage decode(byte[] file) throws IOException {
        byte[] rgba = new byte[(int) checkedSize(file)];
        try {
            byte[] pixels = decoder.decode(file);
            int channels = pixels.length / (rgba.length / 4);
            if (channels < 1 || channels > 4 || pixels.length != channels * (rgba.length / 4)) {
                throw new IOException(
                        "the game's decoder returned " + pixels.length + " bytes, which do not fit its size");
            }
            for (int from = 0, to = 0; to < rgba.length; from += channels, to += 4) {
                for (int channel = 0; channel < 3; channel++) {
                    rgba[to + channel] = pixels[channels < 3 ? from : from + channel];
                }
                rgba[to + 3] = channels % 2 == 0 ? pixels[from + channels - 1] : -1;
            }
            return new RgbaImage(side(file, 0), side(file, 1), channels, rgba);
        } catch (RuntimeException e) {
            throw new IOException("it is damaged (" + Objects.requireNonNullElse(e.getMessage(), e) + ")", e);
        }
    }

    @Override
    public long decodedSize(byte[] file) {
        try {
            return checkedSize(file);
        } catch (IOException e) {
            // Decoding fails in the same way, and says so.
            return 0;
        }
    }

    private static long checkedSize(byte[] file) throws IOException {
        if (file.length < START.length + 2 * Integer.BYTES
                || !Arrays.equals(file, 0, START.length, START, 0, START.length)) {
            throw new IOException("it is not a PNG image; export the effect again, which converts it");
        }
        return ImageDecoder.checkedSize(Integer.toUnsignedLong(side(file, 0)), Integer.toUnsignedLong(side(file, 1)));
    }

    private static int side(byte[] file, int axis) {
        return ByteBuffer.wrap(file).getInt(START.length + axis * Integer.BYTES);
    }
}
