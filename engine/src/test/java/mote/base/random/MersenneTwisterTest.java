package mote.base.random;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mote.base.math.Hashes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MersenneTwisterTest {
    @Test
    void hashesGiveConfettisValues() {
        long emitter = Hashes.combine64(Hashes.mix64(7), 0);

        assertThat(Long.toUnsignedString(Hashes.mix64(0))).isEqualTo("16294208416658607535");
        assertThat(Long.toUnsignedString(emitter)).isEqualTo("13309476754707697221");
        assertThat(new RandomStreamKey(List.of(0L, 1L, 4L), 0).seedWithin(emitter))
                .isEqualTo(9094724913168235062L);
    }

    @Test
    void drawsGiveConfettisValues() {
        MersenneTwister raw = seeded(42);
        MersenneTwister real = seeded(42);
        MersenneTwister whole = seeded(42);

        assertThat(Stream.generate(raw::next).limit(2).map(Long::toUnsignedString))
                .containsExactly("13930160852258120406", "11788048577503494824");
        assertThat(Stream.generate(() -> real.between(0, 1)).limit(3).map(String::valueOf))
                .containsExactly("0.7551555", "0.6390314", "0.7521452");
        assertThat(Stream.generate(() -> whole.below(10)).limit(6)).containsExactly(7L, 6L, 7L, 1L, 9L, 0L);
    }

    @Test
    void theTenThousandthOutputIsTheOneThatTheCppStandardRequires() {
        MersenneTwister twister = seeded(5489);

        assertThat(Long.toUnsignedString(
                        Stream.generate(twister::next).limit(10_000).toList().getLast()))
                .isEqualTo("9981545732273789042");
    }

    /** It builds its state only at draw 157, and rows are reused, so it must not matter how far it had got. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 155, 156, 157, 311, 312, 313, 468})
    void matchesTheTextbookAlgorithmAfterBeingReseeded(int earlierDraws) {
        MersenneTwister twister = seeded(1);
        for (int i = 0; i < earlierDraws; i++) {
            twister.next();
        }
        twister.reseed(-earlierDraws);

        assertThat(Stream.generate(twister::next).limit(3 * 312)).containsExactlyElementsOf(textbook(-earlierDraws, 3));
    }

    private static MersenneTwister seeded(long seed) {
        MersenneTwister twister = new MersenneTwister();
        twister.reseed(seed);
        return twister;
    }

    private static List<Long> textbook(long seed, int rounds) {
        long[] state = new long[312];
        state[0] = seed;
        for (int i = 1; i < 312; i++) {
            state[i] = 6364136223846793005L * (state[i - 1] ^ (state[i - 1] >>> 62)) + i;
        }
        List<Long> outputs = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < 312; i++) {
                long x = (state[i] & (-1L << 31)) | (state[(i + 1) % 312] & ~(-1L << 31));
                state[i] = state[(i + 156) % 312] ^ (x >>> 1) ^ (x % 2 == 0 ? 0 : 0xB5026F5AA96619E9L);
            }
            for (long word : state) {
                long y = word ^ ((word >>> 29) & 0x5555555555555555L);
                y ^= (y << 17) & 0x71D67FFFEDA60000L;
                y ^= (y << 37) & 0xFFF7EEE000000000L;
                outputs.add(y ^ (y >>> 43));
            }
        }
        return outputs;
    }
}
