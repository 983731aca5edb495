package mote.interop.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** WAV files for tests. */
public final class WavFiles {
    private WavFiles() {}

    /** Returns half a second of a tone at half of full loudness. Its samples are floats if they have 32 bits. */
    public static byte[] tone(int bits, int channels, String comment) {
        int frames = 4000;
        int dataBytes = frames * channels * bits / 8;
        int commentBytes = comment.isEmpty() ? 0 : 8 + comment.length() + comment.length() % 2;
        ByteBuffer file = ByteBuffer.allocate(44 + commentBytes + dataBytes).order(ByteOrder.LITTLE_ENDIAN);
        file.put(ascii("RIFF"))
                .putInt(file.capacity() - 8)
                .put(ascii("WAVEfmt "))
                .putInt(16)
                .putShort((short) (bits == 32 ? 3 : 1))
                .putShort((short) channels)
                .putInt(2 * frames)
                .putInt(2 * dataBytes)
                .putShort((short) (channels * bits / 8))
                .putShort((short) bits);
        if (!comment.isEmpty()) {
            file.put(ascii("LIST")).putInt(comment.length()).put(ascii(comment)).put(new byte[comment.length() % 2]);
        }
        file.put(ascii("data")).putInt(dataBytes);
        for (int i = 0; i < frames * channels; i++) {
            int frame = i / channels;
            double sample = Math.sin(frame * Math.PI / 8) / 2;
            int whole = bits == 32
                    ? Float.floatToIntBits((float) sample)
                    : (int) (sample * (1 << (bits - 1))) + (bits == 8 ? 128 : 0);
            for (int shift = 0; shift < bits; shift += 8) {
                file.put((byte) (whole >> shift));
            }
        }
        return file.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
