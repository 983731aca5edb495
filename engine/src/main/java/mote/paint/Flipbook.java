package mote.paint;

import mote.curve.Table;
import mote.math.Floats;
import mote.math.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * Which frame of its sheet a {@code mote} particle shows.
 *
 * @param overLife the place in the sheet over a particle's life, or null to play at the sheet's rate
 */
record Flipbook(long frames, float rate, @Nullable Table overLife, boolean randomStart, boolean blends) {
    private static final int START = 1;
    private static final int VARIATION = 2;

    static Flipbook still() {
        return new Flipbook(1, 0, null, false, false);
    }

    /** Confetti's frame, which follows the system's clock. */
    float frameAt(float time, float phase) {
        return (float) (Floats.unsigned(time * rate + phase) % frames);
    }

    /** Writes the frame, the next one, and how far the first has blended into the second. */
    void find(Sitter sitter, float phase, float[] out) {
        int seed = sitter.seed;
        double place = sitter.age * rate;
        if (overLife != null) {
            float share =
                    Floats.saturate(overLife.between(sitter.lived, Hashes.fraction(Hashes.fold(seed, VARIATION))));
            // Blending arrives at the last frame as the particle dies; without it the last frame has its share of the
            // life.
            place = Math.min(share * (double) (blends ? frames - 1 : frames), (double) (frames - 1));
        }
        place += phase + (randomStart ? Math.floor(Hashes.fraction(Hashes.fold(seed, START)) * (double) frames) : 0);
        long frame = Math.floorMod((long) Math.floor(place), frames);
        out[0] = (float) frame;
        out[1] = (float) ((frame + 1) % frames);
        out[2] = blends ? (float) (place - Math.floor(place)) : 0;
    }
}
