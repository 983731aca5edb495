package mote.editor.ui.control;

import javafx.scene.input.ScrollEvent;

/** Turns scrolling into steps: one for each notch of a wheel, or for each short stroke on a trackpad. */
final class WheelSteps {
    /**
     * The pixels of trackpad scrolling for one step. A trackpad reports a few pixels at a time, many times a second.
     */
    private static final double STROKE = 40;

    private boolean inGesture;
    private double travelled;

    /** Takes every kind of scroll event, and returns its number of steps, positive upwards. */
    int of(ScrollEvent event) {
        if (event.getEventType() != ScrollEvent.SCROLL) {
            inGesture = event.getEventType() == ScrollEvent.SCROLL_STARTED;
            travelled = 0;
            return 0;
        } else if (event.isInertia()) {
            return 0;
        } else if (!inGesture) {
            return (int) Math.signum(event.getDeltaY());
        }
        travelled += event.getDeltaY();
        int steps = (int) (travelled / STROKE);
        travelled -= steps * STROKE;
        return steps;
    }
}
