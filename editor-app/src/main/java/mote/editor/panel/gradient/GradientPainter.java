package mote.editor.panel.gradient;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.text.TextAlignment;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.PlotAxis;
import mote.editor.ui.control.Checkerboard;
import mote.editor.ui.control.HdrColor;
import mote.editor.ui.control.NumberExpressionParser;
import mote.kernel.curve.Gradient;

/** Paints a {@link GradientController}. */
final class GradientPainter {
    private GradientPainter() {}

    static void paint(CanvasPen pen, GradientController controller) {
        Gradient gradient = controller.gradient();
        Rectangle2D bar = controller.bar();
        opacityGraph(pen, controller);
        strip(pen, gradient, bar);
        pen.style("outline").box(bar, 0);
        pen.style("axis-label")
                .text("Opacity", bar.getMinX() - 12, controller.opacity().pixelOf(0.5), TextAlignment.RIGHT);
        pen.text("Colour", bar.getMinX() - 12, bar.getMinY() + bar.getHeight() / 2, TextAlignment.RIGHT);
        Optional<GradientStopRef> selected = controller.selected();
        Stream.concat(GradientStopRef.allOf(gradient), selected.stream()).forEach(stop -> {
            String state = selected.equals(Optional.of(stop))
                    ? "selected"
                    : controller.selectedColor().equals(Optional.of(stop)) ? "followed" : "";
            if (stop.opacity()) {
                pen.style("key", state).diamond(controller.pixelOf(stop), 6);
            } else {
                marker(pen, controller.pixelOf(stop), HdrColor.of(stop.value(gradient)), state);
            }
        });
        pen.style("axis-label");
        GradientStopRef.allOf(gradient)
                .filter(stop -> HdrColor.of(stop.value(gradient)).intensity() > 1)
                .forEach(stop -> pen.text(
                        "×"
                                + NumberExpressionParser.print(
                                        HdrColor.of(stop.value(gradient)).intensity(), 2),
                        controller.pixelOf(stop).getX(),
                        bar.getMaxY() + 33,
                        TextAlignment.CENTER));
    }

    /** Draws the gradient over a checkerboard, with its opaque colours along the bottom. */
    static void strip(CanvasPen pen, Gradient gradient, Rectangle2D box) {
        double solid = Math.rint(box.getHeight() * 0.3);
        pen.swatch(Checkerboard.PAINT, box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
        int samples = (int) Math.max(1, box.getWidth() / 2);
        List<Stop> translucent = new ArrayList<>();
        List<Stop> opaque = new ArrayList<>();
        for (int i = 0; i <= samples; i++) {
            float time = (float) i / samples;
            HdrColor hdrColor = HdrColor.of(gradient.colorAt(time));
            translucent.add(new Stop(time, hdrColor.translucent()));
            opaque.add(new Stop(time, hdrColor.opaque()));
        }
        pen.swatch(
                new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, translucent),
                box.getMinX(),
                box.getMinY(),
                box.getWidth(),
                box.getHeight());
        pen.swatch(
                new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, opaque),
                box.getMinX(),
                box.getMaxY() - solid,
                box.getWidth(),
                solid);
    }

    private static void opacityGraph(CanvasPen pen, GradientController controller) {
        PlotAxis time = controller.time();
        PlotAxis opacity = controller.opacity();
        pen.style("rule");
        IntStream.rangeClosed(0, 10)
                .forEach(tenth -> pen.verticalLine(time.pixelOf(tenth / 10.0), opacity.last(), opacity.first()));
        IntStream.rangeClosed(0, 2)
                .forEach(half -> pen.horizontalLine(opacity.pixelOf(half / 2.0), time.first(), time.last()));
        Gradient gradient = controller.gradient();
        List<Point2D> line = Stream.concat(
                        Stream.of(0f, 1f),
                        gradient.alphas().stream().flatMap(stop -> Stream.of(Math.nextDown(stop.time()), stop.time())))
                .sorted()
                .map(at -> new Point2D(
                        time.pixelOf(at), opacity.pixelOf(gradient.colorAt(at).a())))
                .toList();
        pen.style("band")
                .polygon(Stream.concat(
                                line.stream(),
                                Stream.of(
                                        new Point2D(time.last(), opacity.first()),
                                        new Point2D(time.first(), opacity.first())))
                        .toList());
        pen.style("curve").path(line);
    }

    private static void marker(CanvasPen pen, Point2D center, HdrColor hdrColor, String state) {
        Point2D at = new Point2D(Math.rint(center.getX()), Math.rint(center.getY()));
        pen.style("marker", state)
                .polygon(List.of(at.add(0, -15), at.add(8, -7), at.add(8, 9), at.add(-8, 9), at.add(-8, -7)));
        pen.style("marker-well").box(at.getX() - 6, at.getY() - 5, 12, 12, 0);
        pen.swatch(hdrColor.opaque(), at.getX() - 5, at.getY() - 4, 10, 10);
    }
}
