package mote.interop.sound;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import mote.model.asset.AssetDecoder;
import mote.model.asset.Sound;

/** Reads WAV files of whole or floating-point samples, at any depth. */
public final class WavDecoder implements AssetDecoder<Sound> {
    /** The chunks that a game plays from. Others name their author, and the folders of the machine that made them. */
    private static final Set<String> PLAYED_CHUNKS = Set.of("fmt ", "fact", "data", "smpl", "cue ");

    private static final int MAX_CHANNELS = 16;
    private static final int HEADER_BYTES = 12;
    private static final int CHUNK_HEADER_BYTES = 8;

    @Override
    public Sound decode(byte[] bytes, Path file, Consumer<Path> dependencies) throws IOException {
        byte[] wav = withoutDescriptions(bytes);
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(wav))) {
            // The library would loop for ever on frames that are larger than its buffers.
            if (in.getFormat().getChannels() > MAX_CHANNELS || in.getFormat().getSampleSizeInBits() > Double.SIZE) {
                throw new IOException("it is damaged, or has more than " + MAX_CHANNELS + " channels");
            }
            AudioFormat plain = new AudioFormat(
                    in.getFormat().getSampleRate(), Short.SIZE, in.getFormat().getChannels(), true, false);
            byte[] decoded = AudioSystem.getAudioInputStream(plain, in).readAllBytes();
            short[] samples = new short[decoded.length / Short.BYTES];
            ByteBuffer.wrap(decoded)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .get(samples);
            if (samples.length == 0 || !(plain.getSampleRate() > 0)) {
                throw new IOException("it has no samples");
            }
            return new Sound(wav, samples, plain.getChannels(), plain.getSampleRate());
        } catch (UnsupportedAudioFileException | IllegalArgumentException e) {
            throw new IOException("it is damaged or compressed; save it as an uncompressed WAV file", e);
        }
    }

    private static byte[] withoutDescriptions(byte[] bytes) throws IOException {
        if (bytes.length < HEADER_BYTES
                || !textAt(bytes, 0).equals("RIFF")
                || !textAt(bytes, 8).equals("WAVE")) {
            throw new IOException("it is not a WAV file");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer out =
                ByteBuffer.allocate(bytes.length).order(ByteOrder.LITTLE_ENDIAN).put(bytes, 0, HEADER_BYTES);
        for (int at = HEADER_BYTES, length; at + CHUNK_HEADER_BYTES <= bytes.length; at += length) {
            // A recorder that streams leaves the size too large.
            int left = bytes.length - at - CHUNK_HEADER_BYTES;
            int size = (int) Math.min(Integer.toUnsignedLong(in.getInt(at + 4)), left);
            length = CHUNK_HEADER_BYTES + Math.min(size + size % 2, left);
            if (PLAYED_CHUNKS.contains(textAt(bytes, at))) {
                out.put(bytes, at, 4).putInt(size).put(bytes, at + CHUNK_HEADER_BYTES, length - CHUNK_HEADER_BYTES);
            }
        }
        return Arrays.copyOf(out.putInt(4, out.position() - CHUNK_HEADER_BYTES).array(), out.position());
    }

    private static String textAt(byte[] bytes, int at) {
        return new String(bytes, at, 4, StandardCharsets.ISO_8859_1);
    }
}
