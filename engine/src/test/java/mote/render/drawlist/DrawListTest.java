package mote.render.drawlist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawListTest {
    @Test
    void storageIsKeptBrieflyAndReleasedAfterLongDisuse() {
        DrawList list = new DrawList();
        list.reserve(1 << 21);
        list.commit(1 << 21);
        int grown = list.floats().length;

        IntStream.range(0, 60).forEach(_ -> list.clear());
        assertThat(list.floats().length).isEqualTo(grown);

        IntStream.range(0, 600).forEach(_ -> list.clear());
        assertThat(list.floats().length).isLessThan(grown / 2);
    }
}
