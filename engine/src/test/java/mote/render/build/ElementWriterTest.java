package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mote.render.element.Element;
import mote.spi.Column;
import org.junit.jupiter.api.Test;

class ElementWriterTest {
    private final List<Column> columns =
            List.of(new Column(3, 1), new Column(4, 1), new Column(4, 1), new Column(3, 1));

    @Test
    void aMeshIsFiniteOnlyIfEveryComponentOfItsPlaceColourAndScaleIs() {
        assertThat(writeMesh()).isTrue();
        for (Column column : columns) {
            for (int lane = 0; lane < column.lanes(); lane++) {
                column.lane(lane)[0] = Float.NaN;
                assertThat(writeMesh())
                        .as("column %d, lane %d", columns.indexOf(column), lane)
                        .isFalse();
                column.lane(lane)[0] = 0;
            }
        }
    }

    private boolean writeMesh() {
        ElementWriter writer = new ElementWriter(true);
        writer.use(columns.get(0), columns.get(1), columns.get(2), columns.get(3));
        ParticleRange range = new ParticleRange();
        range.end = 1;
        return writer.writeMeshes(range, new float[Element.STRIDE]);
    }
}
