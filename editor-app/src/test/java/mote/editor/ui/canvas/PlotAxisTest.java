package mote.editor.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PlotAxisTest {
    private final PlotAxis upwards = new PlotAxis(0, 2, 200, 0);

    @Test
    void zoomingKeepsTheValueUnderThePointer() {
        assertThat(upwards.zoomed(50, 0.3).valueAt(50)).isCloseTo(1.5, within(1e-9));
    }

    @Test
    void ticksAreRoundAndFarEnoughApart() {
        assertThat(upwards.ticks(40, 0, 200)).containsExactly(0.0, 0.5, 1.0, 1.5, 2.0);
    }

    @Test
    void aValueThatIsNotDraggedIsNotRounded() {
        assertThat(upwards.dragged(0.123456, 0, true)).isEqualTo(0.123456);
        assertThat(upwards.dragged(0.123456, -31, true)).isCloseTo(0.4, within(1e-9));
    }

    @Test
    void endlessZoomingLeavesFewTicks() {
        PlotAxis axis = upwards;
        for (double factor : new double[] {0.5, 2}) {
            for (int turn = 0; turn < 2000; turn++) {
                axis = axis.zoomed(70, factor);
            }
            assertThat(axis.ticks(20, 0, 200)).hasSizeBetween(3, 11);
        }
    }
}
