package mote.editor.ui.canvas;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws on a {@link RepaintingCanvas}. Shapes are filled and stroked in the current style. */
public final class CanvasPen {
    private final GraphicsContext canvas;
    private final Function<String, Text> styles;
    private Text style;

    CanvasPen(GraphicsContext canvas, Function<String, Text> styles) {
        this.canvas = canvas;
        this.styles = styles;
        style = styles.apply("");
        canvas.setTextBaseline(VPos.CENTER);
        canvas.setLineJoin(StrokeLineJoin.ROUND);
        canvas.setLineCap(StrokeLineCap.BUTT);
    }

    /** Sets the fill, stroke, font and opacity that the stylesheets give to {@code .pen} with these classes. */
    public CanvasPen style(String... classes) {
        style = styles.apply(String.join(" ", classes));
        canvas.setFill(style.getFill());
        canvas.setStroke(style.getStroke());
        canvas.setLineWidth(style.getStrokeWidth());
        canvas.setLineDashes(style.getStrokeDashArray().stream()
                .mapToDouble(Double::doubleValue)
                .toArray());
        canvas.setFont(style.getFont());
        canvas.setGlobalAlpha(style.getOpacity());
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

    public void image(Image image, Rectangle2D box) {
        canvas.setGlobalAlpha(1);
        canvas.drawImage(image, box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }

    public void line(Point2D from, Point2D to) {
        canvas.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
    }

    /** Draws a horizontal line, on whole pixels so that it is sharp. */
    public void horizontalLine(double y, double left, double right) {
        canvas.strokeLine(left, Math.floor(y) + 0.5, right, Math.floor(y) + 0.5);
    }

    /** Draws a vertical line, on whole pixels. */
    public void verticalLine(double x, double top, double bottom) {
        canvas.strokeLine(Math.floor(x) + 0.5, top, Math.floor(x) + 0.5, bottom);
    }

    public void path(List<Point2D> points) {
        buildPath(points);
        canvas.stroke();
    }

    public void polygon(List<Point2D> corners) {
        buildPath(corners);
        canvas.closePath();
        fillAndStroke(canvas::fill, canvas::stroke);
    }

    public void box(Rectangle2D box, double radius) {
        box(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight(), radius);
    }

    public void box(double x, double y, double width, double height, double radius) {
        double left = Math.rint(x);
        double top = Math.rint(y);
        double snappedWidth = Math.rint(x + width) - left;
        double snappedHeight = Math.rint(y + height) - top;
        double inset = style.getStrokeWidth() / 2;
        fillAndStroke(
                () -> canvas.fillRoundRect(left, top, snappedWidth, snappedHeight, 2 * radius, 2 * radius),
                () -> canvas.strokeRoundRect(
                        left + inset,
                        top + inset,
                        snappedWidth - 2 * inset,
                        snappedHeight - 2 * inset,
                        2 * radius,
                        2 * radius));
    }

    public void dot(Point2D center, double radius) {
        double x = center.getX() - radius;
        double y = center.getY() - radius;
        fillAndStroke(
                () -> canvas.fillOval(x, y, 2 * radius, 2 * radius),
                () -> canvas.strokeOval(x, y, 2 * radius, 2 * radius));
    }

    public void diamond(Point2D center, double radius) {
        polygon(List.of(center.add(0, -radius), center.add(radius, 0), center.add(0, radius), center.add(-radius, 0)));
    }

    /** Draws text, centred vertically on {@code y}. */
    public void text(String text, double x, double y, TextAlignment alignment) {
        canvas.setTextAlign(alignment);
        canvas.fillText(text, x, y);
    }

    public double widthOf(String text) {
        style.setText(text);
        return style.getLayoutBounds().getWidth();
    }

    /** Shortens text with an ellipsis until it fits a width. */
    public String ellipsize(String text, double width) {
        String shown = width > 0 ? text : "";
        for (int kept = Math.min(text.length() - 1, (int) width / 3); kept >= 0 && widthOf(shown) > width; kept--) {
            shown = kept == 0 ? "" : text.substring(0, kept).stripTrailing() + "…";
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

    private void buildPath(List<Point2D> points) {
        canvas.beginPath();
        for (int i = 0; i < points.size(); i++) {
            if (i == 0) {
                canvas.moveTo(points.get(i).getX(), points.get(i).getY());
            } else {
                canvas.lineTo(points.get(i).getX(), points.get(i).getY());
            }
        }
    }

    private void fillAndStroke(Runnable fill, Runnable outline) {
        if (!Color.TRANSPARENT.equals(style.getFill())) {
            fill.run();
        }
        if (style.getStroke() != null) {
            outline.run();
        }
    }
}
