package mote.editor.ui.control;

import java.util.Optional;
import java.util.function.UnaryOperator;

/** Turns one horizontal drag into changes of a number. */
final class NumberDrag {
    /** A movement of fewer pixels than this is a click. */
    private static final double DRAG_THRESHOLD = 3;

    private final NumberFieldSpec spec;
    private final double step;
    private double lastX;
    private double steps;
    private boolean moving;

    NumberDrag(NumberFieldSpec spec, double value, double x) {
        this.spec = spec;
        step = spec.step(value);
        lastX = x;
    }

    /** Returns the change so far; empty until it is clearly a drag. The speed can change without the value jumping. */
    Optional<UnaryOperator<Double>> to(double x, double speed) {
        if (!moving && Math.abs(x - lastX) < DRAG_THRESHOLD) {
            return Optional.empty();
        }
        moving = true;
        steps += (x - lastX) * speed;
        lastX = x;
        double added = Math.rint(steps * 10) * step / 10;
        return Optional.of(start -> spec.limit(start + added));
    }
}
