package mote.editor.ui.control;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import javafx.event.EventType;
import javafx.scene.input.ScrollEvent;
import org.junit.jupiter.api.Test;

class WheelStepsTest {
    private final WheelSteps wheel = new WheelSteps();

    @Test
    void aTrackpadStepsByDistanceAndItsInertiaNotAtAll() {
        steps(1, ScrollEvent.SCROLL_STARTED, 0, false);
        assertThat(steps(30, ScrollEvent.SCROLL, 3, false)).isEqualTo(2);
        steps(1, ScrollEvent.SCROLL_FINISHED, 0, false);
        assertThat(steps(60, ScrollEvent.SCROLL, 20, true)).isZero();

        assertThat(steps(3, ScrollEvent.SCROLL, -4, false))
                .as("a wheel's notches")
                .isEqualTo(-3);
    }

    private int steps(int events, EventType<ScrollEvent> type, double pixels, boolean inertia) {
        ScrollEvent event = new ScrollEvent(
                type, 0, 0, 0, 0, false, false, false, false, false, inertia, 0, pixels, 0, 0, null, 0, null, 0, 0,
                null);
        return IntStream.range(0, events).map(_ -> wheel.of(event)).sum();
    }
}
