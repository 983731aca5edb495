package mote.model.asset;

/**
 * A sound that the tools have read. A game is only told its path.
 *
 * @param wav its file, without the chunks that only describe it
 * @param samples 16 bits each, with the channels in turn
 * @param rate in hertz
 */
@SuppressWarnings("ArrayRecordComponent") // Two loads of a file need not be equal.
public record Sound(byte[] wav, short[] samples, int channels, float rate) {
    public double seconds() {
        return (double) samples.length / channels / rate;
    }

    public long byteCount() {
        return wav.length + (long) Short.BYTES * samples.length;
    }
}
