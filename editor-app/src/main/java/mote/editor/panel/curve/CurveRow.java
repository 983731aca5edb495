package mote.editor.panel.curve;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;
import mote.editor.panel.inspector.MultiSelectionValue;
import mote.editor.panel.inspector.PropertyItem;
import mote.editor.panel.inspector.ValueEditor;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.PlotAxis;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.control.NumberExpressionParser;
import mote.kernel.curve.Curve;

/** A curve in the inspector: a thumbnail that opens the curve editor. */
public final class CurveRow extends ValueEditor {
    private final RepaintingCanvas thumbnail;
    private List<Curve> curves = List.of();

    public CurveRow(PropertyItem item, Runnable openEditor) {
        super(item);
        thumbnail = new RepaintingCanvas(this::paint, "well", "curve-thumbnail");
        CanvasPanelControls.makeButton(thumbnail, "Edit the curve", () -> {
            item.focus();
            openEditor.run();
        });
    }

    @Override
    public Region getEditor() {
        return thumbnail;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        List<Curve> now = values.nodes().stream()
                .map(node -> (Curve) Objects.requireNonNull(node.value()))
                .distinct()
                .toList();
        if (!now.equals(curves)) {
            curves = now;
            thumbnail.repaint();
        }
    }

    /** Draws curves as large as a box allows. */
    public static void drawThumbnail(CanvasPen pen, List<Curve> curves, double width, double height) {
        PlotTransform plot = new PlotTransform(new PlotAxis(0, 1, 4, width - 4), new PlotAxis(0, 1, height - 4, 4))
                .framing(curves.stream()
                        .flatMap(curve ->
                                Stream.of(curve.keys(), curve.otherKeys()).filter(Objects::nonNull)));
        for (Curve curve : curves) {
            List<Point2D> line = plot.line(curve.keys());
            List<Point2D> floor =
                    plot.line(Objects.requireNonNullElse(curve.otherKeys(), List.of(CurveKeyMath.smooth(0, 0, 0))));
            CurvePainter.band(pen.style("band"), line, floor);
            pen.style("curve").path(line);
            if (curve.otherKeys() != null) {
                pen.path(floor);
            }
        }
    }

    private void paint(CanvasPen pen) {
        double labelWidth = 38;
        drawThumbnail(pen, curves, thumbnail.getWidth() - labelWidth, thumbnail.getHeight());
        String peak = curves.size() == 1
                ? NumberExpressionParser.print(curves.getFirst().maxValue(), 3)
                : "Mixed";
        pen.style("axis-label").text(peak, thumbnail.getWidth() - 6, thumbnail.getHeight() / 2, TextAlignment.RIGHT);
    }
}
