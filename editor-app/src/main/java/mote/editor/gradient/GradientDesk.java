package mote.editor.gradient;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.curve.Gradient;
import mote.editor.control.Change;
import mote.editor.sketch.Axis;
import mote.editor.sketch.Channels;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.spi.Rgba;

/** Where the active gradient's stops are, which is picked, and what the mouse does to them. */
final class GradientDesk {
    /** Pixels from a stop within which a click picks it. */
    private static final double REACH = 11;

    private static final double SNAP = 0.05;
    private static final Gradient NONE = new Gradient(List.of(), List.of(), 2);

    private final Channels<Gradient> channels;
    private final BooleanSupplier snapping;
    private Axis time = new Axis(0, 1, 0, 400);
    private Axis opacity = new Axis(0, 1, 60, 0);
    private Rectangle2D bar = new Rectangle2D(0, 70, 400, 40);
    private Pin picked = new Pin(false, 0);
    private Pin color = picked;

    GradientDesk(Channels<Gradient> channels, BooleanSupplier snapping) {
        this.channels = channels;
        this.snapping = snapping;
    }

    void resize(double width, double height) {
        double shared = Math.max(height - 70, 30);
        double graph = Math.rint(Math.min(shared * 0.5, 140));
        time = time.between(64, Math.max(Math.rint(width) - 22, 100));
        opacity = opacity.between(14 + graph, 14);
        bar = new Rectangle2D(
                time.first(), 26 + graph, time.last() - time.first(), Math.rint(Math.min(shared - graph, 90)));
    }

    Axis time() {
        return time;
    }

    Axis opacity() {
        return opacity;
    }

    Rectangle2D bar() {
        return bar;
    }

    Gradient gradient() {
        return channels.active()
                .flatMap(channel -> channels.valueAt(channel.address()))
                .orElse(NONE);
    }

    /** The stop last touched, or the first if that has gone. */
    Optional<Pin> picked() {
        return picked.isIn(gradient())
                ? Optional.of(picked)
                : Pin.allOf(gradient()).findFirst();
    }

    /** The colour stop last touched, which the picker goes on showing while an opacity is edited. */
    Optional<Pin> pickedColor() {
        return Stream.of(color, new Pin(false, 0))
                .filter(stop -> stop.isIn(gradient()))
                .findFirst();
    }

    Point2D pixelOf(Pin stop) {
        Gradient gradient = gradient();
        return new Point2D(
                time.pixelOf(stop.time(gradient)),
                stop.opacity() ? opacity.pixelOf(stop.value(gradient).a()) : bar.getMaxY() + 15);
    }

    Optional<Pin> stopAt(Pointer pointer) {
        return Pointer.nearest(
                Stream.concat(picked().stream(), Pin.allOf(gradient())),
                stop -> pixelOf(stop).distance(pointer.at()),
                REACH);
    }

    void pick(Pin stop) {
        picked = stop;
        color = stop.opacity() ? color : stop;
    }

    /** Drags the stop under the pointer. With Alt, it drags a copy. */
    Grab press(Pointer press) {
        Gradient gradient = gradient();
        return stopAt(press)
                .map(stop -> drag(
                        press.alt() ? "Copy stop" : "Move stop",
                        press.alt() ? Pin.next(gradient, stop.opacity()) : stop,
                        stop.time(gradient),
                        stop.value(gradient),
                        press))
                .orElse(Grab.NONE);
    }

    /** Adds a stop, which the same gesture may go on to drag. A colour stop takes the colour that was there. */
    Grab add(Pointer press) {
        boolean onGraph = press.y() < bar.getMinY();
        float at = (float) fraction(time.valueAt(press.x()), press);
        Rgba there = gradient().colorAt(at);
        boolean onLine = Math.abs(opacity.pixelOf(there.a()) - press.y()) < REACH / 2;
        Rgba value =
                onGraph && !onLine ? new Rgba(1, 1, 1, (float) fraction(opacity.valueAt(press.y()), press)) : there;
        Grab drag =
                drag(onGraph ? "Add opacity stop" : "Add colour stop", Pin.next(gradient(), onGraph), at, value, press);
        drag.update(press);
        return drag;
    }

    /** The last stop of either kind stays. */
    boolean canDelete() {
        return picked().filter(stop -> Pin.next(gradient(), stop.opacity()).index() > 1)
                .isPresent();
    }

    void deletePicked() {
        picked().filter(_ -> canDelete()).ifPresent(stop -> {
            pick(new Pin(stop.opacity(), Math.max(0, stop.index() - 1)));
            channels.change("Delete stop").make(stop::remove);
        });
    }

    Change<Double> changeTime() {
        Pin stop = picked().orElseThrow();
        return channels.change("Move stop")
                .part(
                        gradient -> (double) stop.time(gradient),
                        (gradient, at) -> stop.set(gradient, at, stop.value(gradient)));
    }

    Change<Rgba> changeValue(Pin stop) {
        pick(stop);
        return channels.change(stop.opacity() ? "Change stop opacity" : "Change stop colour")
                .part(stop::value, (gradient, value) -> stop.set(gradient, stop.time(gradient), value));
    }

    private Grab drag(String name, Pin stop, float from, Rgba value, Pointer press) {
        pick(stop);
        Change<Gradient> change = channels.change(name);
        return new Grab() {
            @Override
            public void update(Pointer pointer) {
                Point2D by = pointer.at().subtract(press.at());
                boolean level = Math.abs(by.getX()) > Math.abs(by.getY());
                double at = dragged(from, pointer.shift() && !level ? 0 : by.getX() * time.perPixel(), pointer);
                double alpha =
                        dragged(value.a(), pointer.shift() && level ? 0 : by.getY() * opacity.perPixel(), pointer);
                change.update(
                        gradient -> stop.set(gradient, at, new Rgba(value.r(), value.g(), value.b(), (float) alpha)));
            }

            @Override
            public void end() {
                change.commit();
            }

            @Override
            public void cancel() {
                change.cancel();
            }
        };
    }

    private double dragged(double start, double by, Pointer pointer) {
        return by == 0 ? start : fraction(start + by, pointer);
    }

    private double fraction(double exact, Pointer pointer) {
        double step = pointer.snaps(snapping.getAsBoolean()) ? SNAP : 0.001;
        return Math.clamp(Math.rint(exact / step) * step, 0, 1);
    }
}
