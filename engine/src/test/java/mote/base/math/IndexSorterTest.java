package mote.base.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexSorterTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 63, 64, 5000})
    void sortsAsAStableSortDoes(int count) {
        Random random = new Random(count);
        List<Float> keys = IntStream.range(0, count)
                .mapToObj(_ -> random.nextInt(-40, 40) * 0.37f)
                .toList();
        IndexSorter sorter = new IndexSorter();
        sorter.reset(count);
        IntStream.range(0, count).forEach(index -> sorter.setKey(index, keys.get(index)));
        sorter.sort();

        assertThat(IntStream.range(0, count).map(sorter::get))
                .isEqualTo(IntStream.range(0, count)
                        .boxed()
                        .sorted(Comparator.comparing(keys::get))
                        .toList());
    }
}
