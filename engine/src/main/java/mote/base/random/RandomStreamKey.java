package mote.base.random;

import java.util.List;
import mote.base.math.Hashes;

/**
 * Distinguishes one random stream from the others of its emitter.
 *
 * @param words hashed in turn into the emitter's seed, to seed a {@link MersenneTwister}
 * @param salt hashed into a particle's seed, to key a {@link HashRandom}
 */
public record RandomStreamKey(List<Long> words, int salt) {
    /** The channel tells apart streams that have the same seed, and stays the same when other modules are edited. */
    public static RandomStreamKey of(List<Long> words, long seed, int channel) {
        return new RandomStreamKey(List.copyOf(words), Hashes.combine(Hashes.narrow(seed), channel));
    }

    long seedWithin(long emitterSeed) {
        long hash = Hashes.mix64(emitterSeed);
        for (int i = 0; i < words.size(); i++) {
            hash = Hashes.combine64(hash, words.get(i));
        }
        return hash;
    }
}
