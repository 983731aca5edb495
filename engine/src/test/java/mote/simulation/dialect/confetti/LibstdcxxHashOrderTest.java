package mote.simulation.dialect.confetti;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LibstdcxxHashOrderTest {
    @Test
    void aKeyGoesBeforeItsClassOrElseFirst() {
        assertThat(of(5, 0, 20, 13, 7, 2).values()).containsExactly(2, 7, 20, 13, 0, 5);
    }

    @Test
    void theFourteenthKeyReinsertsTheOthersAndSoReversesThem() {
        LibstdcxxHashOrder<Integer> order = of(IntStream.range(0, 14).toArray());
        assertThat(order.values()).containsExactly(13, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);

        order.remove(0);
        order.add(31, 31);
        assertThat(order.values()).containsExactly(0, 1, 31, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    }

    private static LibstdcxxHashOrder<Integer> of(int... keys) {
        LibstdcxxHashOrder<Integer> order = new LibstdcxxHashOrder<>();
        IntStream.of(keys).forEach(key -> order.add(key, key));
        return order;
    }
}
