package mote.render.element;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ElementListTest {
    @Test
    void storageIsKeptBrieflyAndReleasedAfterLongDisuse() {
        ElementList list = new ElementList();
        list.reserve(1 << 21);
        list.commit(1 << 21);
        int grown = list.array().length;

        IntStream.range(0, 60).forEach(_ -> list.clear());
        assertThat(list.array().length).isEqualTo(grown);

        IntStream.range(0, 600).forEach(_ -> list.clear());
        assertThat(list.array().length).isLessThan(grown / 2);
    }
}
