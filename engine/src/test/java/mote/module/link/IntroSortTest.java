package mote.module.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IntroSortTest {
    @Test
    void sixteenTiesKeepTheirOrder() {
        assertThat(sorted(new float[16])).isSorted();
    }

    @Test
    void seventeenTiesFallAsInConfetti() {
        assertThat(sorted(new float[17])).containsExactly(8, 16, 15, 14, 13, 12, 11, 10, 9, 0, 7, 6, 5, 4, 3, 2, 1);
    }

    @Test
    void sortsALongListWithManyTies() {
        float[] keys = new float[500];
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < keys.length; i++) {
            keys[i] = random.nextInt(20);
        }

        assertThat(sorted(keys)).doesNotHaveDuplicates();
        assertThat(IntStream.of(sorted(keys)).mapToDouble(i -> keys[i]).toArray())
                .isSorted();
    }

    private static int[] sorted(float[] keys) {
        int[] indices = IntStream.range(0, keys.length).toArray();
        IntroSort.sort(indices, keys.length, keys);
        return indices;
    }
}
