package mote.editor.panel.gradient;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PlotAxis;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.editor.ui.control.ValueEditSession;
import mote.kernel.curve.Gradient;
import mote.spi.Rgba;

/**
 * The gradient editor's state and gestures: where the stops are, which is selected, and what the mouse does to them.
 */
final class GradientController {
    /** A click within this many pixels of a stop hits it. */
    private static final double HIT_RADIUS = 11;

    private static final double SNAP = 0.05;
    private static final Gradient NONE = new Gradient(List.of(), List.of(), 2);

    private final SelectedCurvesOrGradients<Gradient> properties;
    private final BooleanSupplier snapping;
    private PlotAxis time = new PlotAxis(0, 1, 0, 400);
    private PlotAxis opacity = new PlotAxis(0, 1, 60, 0);
    private Rectangle2D bar = new Rectangle2D(0, 70, 400, 40);
    private GradientStopRef selected = new GradientStopRef(false, 0);
    private GradientStopRef colorStop = selected;

    GradientController(SelectedCurvesOrGradients<Gradient> properties, BooleanSupplier snapping) {
        this.properties = properties;
        this.snapping = snapping;
    }

    void resize(double width, double height) {
        double shared = Math.max(height - 70, 30);
        double graph = Math.rint(Math.min(shared * 0.5, 140));
        time = time.withPixels(64, Math.max(Math.rint(width) - 22, 100));
        opacity = opacity.withPixels(14 + graph, 14);
        bar = new Rectangle2D(
                time.first(), 26 + graph, time.last() - time.first(), Math.rint(Math.min(shared - graph, 90)));
    }

    PlotAxis time() {
        return time;
    }

    PlotAxis opacity() {
        return opacity;
    }

    Rectangle2D bar() {
        return bar;
    }

    Gradient gradient() {
        return properties
                .active()
                .flatMap(property -> properties.valueAt(property.address()))
                .orElse(NONE);
    }

    /** The selected stop, or the first if that has been deleted. */
    Optional<GradientStopRef> selected() {
        return selected.isIn(gradient())
                ? Optional.of(selected)
                : GradientStopRef.allOf(gradient()).findFirst();
    }

    /** The last selected colour stop, which the picker keeps showing while an opacity stop is edited. */
    Optional<GradientStopRef> selectedColor() {
        return Stream.of(colorStop, new GradientStopRef(false, 0))
                .filter(stop -> stop.isIn(gradient()))
                .findFirst();
    }

    Point2D pixelOf(GradientStopRef stop) {
        Gradient gradient = gradient();
        return new Point2D(
                time.pixelOf(stop.time(gradient)),
                stop.opacity() ? opacity.pixelOf(stop.value(gradient).a()) : bar.getMaxY() + 15);
    }

    Optional<GradientStopRef> stopAt(PointerState pointer) {
        return PointerState.nearest(
                Stream.concat(selected().stream(), GradientStopRef.allOf(gradient())),
                stop -> pixelOf(stop).distance(pointer.at()),
                HIT_RADIUS);
    }

    void select(GradientStopRef stop) {
        selected = stop;
        colorStop = stop.opacity() ? colorStop : stop;
    }

    /** Drags the stop under the pointer. With Alt, it drags a copy. */
    DragGesture press(PointerState press) {
        Gradient gradient = gradient();
        return stopAt(press)
                .map(stop -> drag(
                        press.alt() ? "Copy stop" : "Move stop",
                        press.alt() ? GradientStopRef.next(gradient, stop.opacity()) : stop,
                        stop.time(gradient),
                        stop.value(gradient),
                        press))
                .orElse(DragGesture.NONE);
    }

    /** Adds a stop, which the same gesture may go on to drag. A colour stop takes the colour that was there. */
    DragGesture add(PointerState press) {
        boolean onGraph = press.y() < bar.getMinY();
        float at = (float) fraction(time.valueAt(press.x()), press);
        Rgba there = gradient().colorAt(at);
        boolean onLine = Math.abs(opacity.pixelOf(there.a()) - press.y()) < HIT_RADIUS / 2;
        Rgba value =
                onGraph && !onLine ? new Rgba(1, 1, 1, (float) fraction(opacity.valueAt(press.y()), press)) : there;
        DragGesture drag = drag(
                onGraph ? "Add opacity stop" : "Add colour stop",
                GradientStopRef.next(gradient(), onGraph),
                at,
                value,
                press);
        drag.update(press);
        return drag;
    }

    /** The last stop of either kind cannot be deleted. */
    boolean canDelete() {
        return selected()
                .filter(stop -> GradientStopRef.next(gradient(), stop.opacity()).index() > 1)
                .isPresent();
    }

    void deleteSelected() {
        selected().filter(_ -> canDelete()).ifPresent(stop -> {
            select(new GradientStopRef(stop.opacity(), Math.max(0, stop.index() - 1)));
            properties.change("Delete stop").apply(stop::remove);
        });
    }

    ValueEditSession<Double> changeTime() {
        GradientStopRef stop = selected().orElseThrow();
        return properties
                .change("Move stop")
                .part(
                        gradient -> (double) stop.time(gradient),
                        (gradient, at) -> stop.set(gradient, at, stop.value(gradient)));
    }

    ValueEditSession<Rgba> changeValue(GradientStopRef stop) {
        select(stop);
        return properties
                .change(stop.opacity() ? "Change stop opacity" : "Change stop colour")
                .part(stop::value, (gradient, value) -> stop.set(gradient, stop.time(gradient), value));
    }

    private DragGesture drag(String name, GradientStopRef stop, float from, Rgba value, PointerState press) {
        select(stop);
        ValueEditSession<Gradient> change = properties.change(name);
        return new DragGesture() {
            @Override
            public void update(PointerState pointer) {
                Point2D by = pointer.at().subtract(press.at());
                boolean horizontal = Math.abs(by.getX()) > Math.abs(by.getY());
                double at = dragged(from, pointer.shift() && !horizontal ? 0 : by.getX() * time.perPixel(), pointer);
                double alpha =
                        dragged(value.a(), pointer.shift() && horizontal ? 0 : by.getY() * opacity.perPixel(), pointer);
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

    private double dragged(double start, double by, PointerState pointer) {
        return by == 0 ? start : fraction(start + by, pointer);
    }

    private double fraction(double exact, PointerState pointer) {
        double step = pointer.snaps(snapping.getAsBoolean()) ? SNAP : 0.001;
        return Math.clamp(Math.rint(exact / step) * step, 0, 1);
    }
}
