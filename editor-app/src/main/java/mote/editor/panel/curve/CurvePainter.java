package mote.editor.panel.curve;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;
import mote.base.json.JsonPath;
import mote.editor.panel.curve.PlottedCurve.KeyRef;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.control.NumberExpressionParser;
import org.jspecify.annotations.Nullable;

/** Paints a {@link CurveController}. */
final class CurvePainter {
    /** The margins for the axis labels, in pixels: at the left and at the bottom. */
    static final double LEFT_MARGIN = 40;

    static final double BOTTOM_MARGIN = 18;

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
            String emphasis = controller.isActive(track.curve()) ? "active" : "behind";
            List<Point2D> line = plot.line(controller.keysOf(track));
            if (track.second()) {
                band(
                        pen.style("band", tint),
                        line,
                        plot.line(controller.keysOf(new PlottedCurve(track.curve(), false))));
            }
            pen.style("curve", tint, emphasis).path(line);
        }
        for (CurveController.Handle handle : controller.handles()) {
            boolean broken = CurveKeyMath.isBroken(
                    controller.keysOf(handle.key().track()).get(handle.key().index()));
            pen.style("tangent", broken ? "broken" : "").line(controller.pixelOf(handle.key()), handle.pixel());
            pen.style("tangent-end").dot(handle.pixel(), 3.5);
        }
        for (KeyRef key : controller.keys().toList().reversed()) {
            boolean selected = controller.selected().contains(key);
            boolean active = controller.isActive(key.track().curve());
            pen.style("key", tint(curves.indexOf(key.track().curve())), selected ? "selected" : active ? "" : "behind")
                    .diamond(controller.pixelOf(key), key.equals(hovered) ? 7 : selected || active ? 6 : 4.5);
        }
        controller.box().ifPresent(box -> pen.style("marquee").box(box, 0));
        axisLabels(pen, plot, width, height);
    }

    /** Fills the area between two lines. */
    static void band(CanvasPen pen, List<Point2D> one, List<Point2D> other) {
        pen.polygon(Stream.concat(one.stream(), other.reversed().stream()).toList());
    }

    private static void grid(CanvasPen pen, PlotTransform plot, double width, double height) {
        double startX = Math.clamp(plot.time().pixelOf(0), 0, width);
        double endX = Math.clamp(plot.time().pixelOf(1), 0, width);
        pen.style("outside").box(0, 0, startX, height, 0);
        pen.box(endX, 0, width - endX, height, 0);
        pen.style("rule");
        plot.time()
                .ticks(44, 0, width)
                .forEach(time -> pen.verticalLine(plot.time().pixelOf(time), 0, height));
        plot.value()
                .ticks(22, 0, height)
                .forEach(value -> pen.horizontalLine(plot.value().pixelOf(value), 0, width));
        pen.style("rule", "strong").horizontalLine(plot.value().pixelOf(0), 0, width);
        pen.horizontalLine(plot.value().pixelOf(1), 0, width);
    }

    private static void axisLabels(CanvasPen pen, PlotTransform plot, double width, double height) {
        pen.style("margin").box(0, 0, LEFT_MARGIN, height, 0);
        pen.box(0, height - BOTTOM_MARGIN, width, BOTTOM_MARGIN, 0);
        pen.style("axis-label");
        for (double time : plot.time().ticks(44, LEFT_MARGIN, width - 8)) {
            pen.text(
                    NumberExpressionParser.print(time, 5),
                    plot.time().pixelOf(time),
                    height - BOTTOM_MARGIN / 2,
                    TextAlignment.CENTER);
        }
        for (double value : plot.value().ticks(22, 6, height - BOTTOM_MARGIN - 4)) {
            pen.text(
                    NumberExpressionParser.print(value, 4),
                    LEFT_MARGIN - 6,
                    plot.value().pixelOf(value),
                    TextAlignment.RIGHT);
        }
    }
}
