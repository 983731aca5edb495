package mote.bake.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import mote.bake.EncodedFrame;

/** Encodes a frame of half floats as a signed OpenEXR file: one part of scan lines, with ZIP compression. */
final class ExrWriter {
    private static final int MAGIC = 20_000_630;
    private static final int VERSION = 2;
    private static final int HALF = 1;
    private static final byte ZIP_COMPRESSION = 3;
    private static final int LINES_PER_BLOCK = 16;

    /** A file has its channels in alphabetical order, which is the reverse of a frame's. */
    private static final String CHANNELS = "ABGR";

    private ExrWriter() {}

    static byte[] encode(EncodedFrame frame) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        writeHeader(frame, file);
        List<byte[]> blocks = new ArrayList<>();
        for (int top = 0; top < frame.height(); top += LINES_PER_BLOCK) {
            byte[] data = compressed(lines(frame, top));
            blocks.add(buffer(8 + data.length)
                    .putInt(top)
                    .putInt(data.length)
                    .put(data)
                    .array());
        }
        long offset = file.size() + (long) Long.BYTES * blocks.size();
        for (byte[] block : blocks) {
            file.writeBytes(buffer(Long.BYTES).putLong(offset).array());
            offset += block.length;
        }
        blocks.forEach(file::writeBytes);
        return file.toByteArray();
    }

    private static void writeHeader(EncodedFrame frame, ByteArrayOutputStream file) {
        ByteBuffer channels = buffer(18 * CHANNELS.length() + 1);
        CHANNELS.chars()
                .forEach(name -> channels.putShort((short) name)
                        .putInt(HALF)
                        .putInt(0)
                        .putInt(1)
                        .putInt(1));
        ByteBuffer window =
                buffer(16).putInt(0).putInt(0).putInt(frame.width() - 1).putInt(frame.height() - 1);
        file.writeBytes(buffer(8).putInt(MAGIC).putInt(VERSION).array());
        writeAttribute(file, "software", "string", StandardCharsets.US_ASCII.encode(MoteSignature.TEXT));
        writeAttribute(file, "channels", "chlist", channels);
        writeAttribute(file, "compression", "compression", buffer(1).put(ZIP_COMPRESSION));
        writeAttribute(file, "dataWindow", "box2i", window);
        writeAttribute(file, "displayWindow", "box2i", window);
        writeAttribute(file, "lineOrder", "lineOrder", buffer(1));
        writeAttribute(file, "pixelAspectRatio", "float", buffer(4).putFloat(1));
        writeAttribute(file, "screenWindowCenter", "v2f", buffer(8));
        writeAttribute(file, "screenWindowWidth", "float", buffer(4).putFloat(1));
        file.write(0);
    }

    private static void writeAttribute(ByteArrayOutputStream file, String name, String type, ByteBuffer value) {
        byte[] bytes = new byte[value.limit()];
        value.get(0, bytes);
        file.writeBytes((name + '\0' + type + '\0').getBytes(StandardCharsets.US_ASCII));
        file.writeBytes(buffer(4 + bytes.length).putInt(bytes.length).put(bytes).array());
    }

    /** Each line has all of one channel, and then all of the next. */
    private static byte[] lines(EncodedFrame frame, int top) {
        int bottom = Math.min(top + LINES_PER_BLOCK, frame.height());
        ByteBuffer rgba = frame.bytes();
        ByteBuffer lines = ByteBuffer.allocate(8 * frame.width() * (bottom - top));
        lines.order(ByteOrder.LITTLE_ENDIAN);
        for (int y = top; y < bottom; y++) {
            for (int channel = 3; channel >= 0; channel--) {
                for (int x = 0; x < frame.width(); x++) {
                    lines.putShort(rgba.getShort(8 * (y * frame.width() + x) + 2 * channel));
                }
            }
        }
        return lines.array();
    }

    /** Even bytes go before odd ones, each as its difference from the last. What would grow is stored as it is. */
    private static byte[] compressed(byte[] raw) throws IOException {
        byte[] ordered = new byte[raw.length];
        for (int at = 0; at < raw.length; at++) {
            ordered[at / 2 + at % 2 * (raw.length / 2)] = raw[at];
        }
        for (int at = ordered.length - 1; at > 0; at--) {
            ordered[at] = (byte) (ordered[at] - ordered[at - 1] + 128);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(ordered);
        }
        return packed.size() < raw.length ? packed.toByteArray() : raw;
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
