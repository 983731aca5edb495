package mote.editor.panel.curve;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;
import mote.base.json.JsonPath;
import mote.editor.panel.curve.PlottedCurve.KeyRef;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.control.NumberText;
import org.jspecify.annotations.Nullable;

/** Paints a {@link CurveController}. */
final class CurvePainter {
    /** The margins for the axis labels, in pixels: at the left and at the bottom. */
    static final double GUTTER = 40;

    static final double FOOT = 18;

    /** How many colours the stylesheets have for curves. */
    private static final int TINTS = 6;

    private CurvePainter() {}

    static String tint(int index) {
        return "tint-" + Math.floorMod(index, TINTS);
    }

    static void paint(
            CanvasPen pen,
            CurveController controller,
            List<JsonPath> curves,
            @Nullable KeyRef hovered,
            double width,
            double height) {
        PlotTransform plot = controller.plot();
        grid(pen, plot, width, height);
        for (PlottedCurve track : controller.tracks().reversed()) {
            String tint = tint(curves.indexOf(track.curve()));
            String rank = controller.isActive(track.curve()) ? "active" : "behind";
            List<Point2D> line = plot.line(controller.keysOf(track));
            if (track.second()) {
                band(pen.ink("band", tint), line, plot.line(controller.keysOf(new PlottedCurve(track.curve(), false))));
            }
            pen.ink("curve", tint, rank).path(line);
        }
        for (CurveController.Handle handle : controller.handles()) {
            boolean broken = CurveKeyMath.isBroken(
                    controller.keysOf(handle.key().track()).get(handle.key().index()));
            pen.ink("tangent", broken ? "broken" : "").line(controller.pixelOf(handle.key()), handle.pixel());
            pen.ink("tangent-end").dot(handle.pixel(), 3.5);
        }
        for (KeyRef key : controller.keys().toList().reversed()) {
            boolean picked = controller.picked().contains(key);
            boolean active = controller.isActive(key.track().curve());
            pen.ink("key", tint(curves.indexOf(key.track().curve())), picked ? "selected" : active ? "" : "behind")
                    .diamond(controller.pixelOf(key), key.equals(hovered) ? 7 : picked || active ? 6 : 4.5);
        }
        controller.box().ifPresent(box -> pen.ink("marquee").box(box, 0));
        numbers(pen, plot, width, height);
    }

    /** Fills the area between two lines. */
    static void band(CanvasPen pen, List<Point2D> one, List<Point2D> other) {
        pen.polygon(Stream.concat(one.stream(), other.reversed().stream()).toList());
    }

    private static void grid(CanvasPen pen, PlotTransform plot, double width, double height) {
        double birth = Math.clamp(plot.time().pixelOf(0), 0, width);
        double death = Math.clamp(plot.time().pixelOf(1), 0, width);
        pen.ink("outside").box(0, 0, birth, height, 0);
        pen.box(death, 0, width - death, height, 0);
        pen.ink("rule");
        plot.time().ticks(44, 0, width).forEach(time -> pen.down(plot.time().pixelOf(time), 0, height));
        plot.value()
                .ticks(22, 0, height)
                .forEach(value -> pen.across(plot.value().pixelOf(value), 0, width));
        pen.ink("rule", "strong").across(plot.value().pixelOf(0), 0, width);
        pen.across(plot.value().pixelOf(1), 0, width);
    }

    private static void numbers(CanvasPen pen, PlotTransform plot, double width, double height) {
        pen.ink("margin").box(0, 0, GUTTER, height, 0);
        pen.box(0, height - FOOT, width, FOOT, 0);
        pen.ink("axis-label");
        for (double time : plot.time().ticks(44, GUTTER, width - 8)) {
            pen.text(NumberText.print(time, 5), plot.time().pixelOf(time), height - FOOT / 2, TextAlignment.CENTER);
        }
        for (double value : plot.value().ticks(22, 6, height - FOOT - 4)) {
            pen.text(NumberText.print(value, 4), GUTTER - 6, plot.value().pixelOf(value), TextAlignment.RIGHT);
        }
    }
}
