package mote.editor.ui.canvas;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws on a {@link RepaintingCanvas}. Shapes are filled and stroked in the current style. */
public final class CanvasPen {
    private final GraphicsContext canvas;
    private final Function<String, Text> inks;
    private Text ink;

    CanvasPen(GraphicsContext canvas, Function<String, Text> inks) {
        this.canvas = canvas;
        this.inks = inks;
        ink = inks.apply("");
        canvas.setTextBaseline(VPos.CENTER);
        canvas.setLineJoin(StrokeLineJoin.ROUND);
        canvas.setLineCap(StrokeLineCap.BUTT);
    }

    /** Sets the fill, stroke, font and opacity that the stylesheets give to {@code .pen} with these classes. */
    public CanvasPen ink(String... classes) {
        ink = inks.apply(String.join(" ", classes));
        canvas.setFill(ink.getFill());
        canvas.setStroke(ink.getStroke());
        canvas.setLineWidth(ink.getStrokeWidth());
        canvas.setLineDashes(ink.getStrokeDashArray().stream()
                .mapToDouble(Double::doubleValue)
                .toArray());
        canvas.setFont(ink.getFont());
        canvas.setGlobalAlpha(ink.getOpacity());
        return this;
    }

    /** Fills a rectangle with one of the user's colours, rather than a theme style. */
    public void swatch(Paint paint, double x, double y, double width, double height) {
        canvas.save();
        canvas.setGlobalAlpha(1);
        canvas.setFill(paint);
        canvas.fillRect(x, y, width, height);
        canvas.restore();
    }

    public void line(Point2D from, Point2D to) {
        canvas.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
    }

    /** Draws a horizontal line, on whole pixels so that it is sharp. */
    public void across(double y, double left, double right) {
        canvas.strokeLine(left, Math.floor(y) + 0.5, right, Math.floor(y) + 0.5);
    }

    /** Draws a vertical line, on whole pixels. */
    public void down(double x, double top, double bottom) {
        canvas.strokeLine(Math.floor(x) + 0.5, top, Math.floor(x) + 0.5, bottom);
    }

    public void path(List<Point2D> points) {
        trace(points);
        canvas.stroke();
    }

    public void polygon(List<Point2D> corners) {
        trace(corners);
        canvas.closePath();
        finish(canvas::fill, canvas::stroke);
    }

    public void box(Rectangle2D box, double radius) {
        box(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), radius);
    }

    public void box(double x, double y, double width, double height, double radius) {
        double left = Math.rint(x);
        double top = Math.rint(y);
        double wide = Math.rint(x + width) - left;
        double high = Math.rint(y + height) - top;
        double inset = ink.getStrokeWidth() / 2;
        finish(
                () -> canvas.fillRoundRect(left, top, wide, high, 2 * radius, 2 * radius),
                () -> canvas.strokeRoundRect(
                        left + inset, top + inset, wide - 2 * inset, high - 2 * inset, 2 * radius, 2 * radius));
    }

    public void dot(Point2D center, double radius) {
        double x = center.getX() - radius;
        double y = center.getY() - radius;
        finish(
                () -> canvas.fillOval(x, y, 2 * radius, 2 * radius),
                () -> canvas.strokeOval(x, y, 2 * radius, 2 * radius));
    }

    public void diamond(Point2D center, double radius) {
        polygon(List.of(center.add(0, -radius), center.add(radius, 0), center.add(0, radius), center.add(-radius, 0)));
    }

    /** Draws text, centred vertically on {@code y}. */
    public void text(String words, double x, double y, TextAlignment alignment) {
        canvas.setTextAlign(alignment);
        canvas.fillText(words, x, y);
    }

    public double widthOf(String words) {
        ink.setText(words);
        return ink.getLayoutBounds().getWidth();
    }

    /** Shortens text with an ellipsis until it fits a width. */
    public String fit(String words, double width) {
        String shown = width > 0 ? words : "";
        for (int kept = Math.min(words.length() - 1, (int) width / 3); kept >= 0 && widthOf(shown) > width; kept--) {
            shown = kept == 0 ? "" : words.substring(0, kept).stripTrailing() + "…";
        }
        return shown;
    }

    /** Draws with every point scaled and then shifted. */
    public void transformed(Point2D shift, double scale, Runnable drawing) {
        canvas.save();
        canvas.translate(shift.getX(), shift.getY());
        canvas.scale(scale, scale);
        drawing.run();
        canvas.restore();
    }

    private void trace(List<Point2D> points) {
        canvas.beginPath();
        for (int i = 0; i < points.size(); i++) {
            if (i == 0) {
                canvas.moveTo(points.get(i).getX(), points.get(i).getY());
            } else {
                canvas.lineTo(points.get(i).getX(), points.get(i).getY());
            }
        }
    }

    private void finish(Runnable fill, Runnable outline) {
        if (!Color.TRANSPARENT.equals(ink.getFill())) {
            fill.run();
        }
        if (ink.getStroke() != null) {
            outline.run();
        }
    }
}
