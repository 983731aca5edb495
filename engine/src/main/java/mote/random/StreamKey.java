package mote.random;

import java.util.List;
import mote.math.Hashes;

/**
 * What sets one random stream apart from the others of its emitter.
 *
 * @param words folded in turn into the emitter's seed to seed a {@link Twister}
 * @param salt folded into a particle's seed to key {@link HashDice}
 */
public record StreamKey(List<Long> words, int salt) {
    /** The channel tells apart streams that have the same seed, and stays the same when other modules are edited. */
    public static StreamKey of(List<Long> words, long seed, int channel) {
        return new StreamKey(List.copyOf(words), Hashes.fold(Hashes.narrow(seed), channel));
    }

    long seedWithin(long emitterSeed) {
        long hash = Hashes.mix64(emitterSeed);
        for (int i = 0; i < words.size(); i++) {
            hash = Hashes.then(hash, words.get(i));
        }
        return hash;
    }
}
