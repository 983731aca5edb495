package mote.editor.curve;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;
import mote.curve.Curve;
import mote.editor.control.NumberText;
import mote.editor.inspector.Bundle;
import mote.editor.inspector.Setting;
import mote.editor.inspector.ValueEditor;
import mote.editor.sketch.Axis;
import mote.editor.sketch.Easel;
import mote.editor.sketch.Fittings;
import mote.editor.sketch.Pen;

/** A curve in the inspector: a thumbnail that opens the curve editor. */
public final class CurveRow extends ValueEditor {
    private final Easel thumbnail;
    private List<Curve> curves = List.of();

    public CurveRow(Setting setting, Runnable openEditor) {
        super(setting);
        thumbnail = new Easel(this::paint, "well", "curve-thumbnail");
        Fittings.opener(thumbnail, "Edit the curve", () -> {
            setting.focus();
            openEditor.run();
        });
    }

    @Override
    public Region getEditor() {
        return thumbnail;
    }

    @Override
    public void setValue(Bundle values) {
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
    static void sketch(Pen pen, List<Curve> curves, double width, double height) {
        Plot plot = new Plot(new Axis(0, 1, 4, width - 4), new Axis(0, 1, height - 4, 4))
                .framing(curves.stream()
                        .flatMap(curve ->
                                Stream.of(curve.keys(), curve.otherKeys()).filter(Objects::nonNull)));
        for (Curve curve : curves) {
            List<Point2D> line = plot.line(curve.keys());
            List<Point2D> floor =
                    plot.line(Objects.requireNonNullElse(curve.otherKeys(), List.of(Keys.smooth(0, 0, 0))));
            CurvePicture.band(pen.ink("band"), line, floor);
            pen.ink("curve").path(line);
            if (curve.otherKeys() != null) {
                pen.path(floor);
            }
        }
    }

    private void paint(Pen pen) {
        double words = 38;
        sketch(pen, curves, thumbnail.getWidth() - words, thumbnail.getHeight());
        String peak = curves.size() == 1 ? NumberText.print(curves.getFirst().peak(), 3) : "Mixed";
        pen.ink("figure").text(peak, thumbnail.getWidth() - 6, thumbnail.getHeight() / 2, TextAlignment.RIGHT);
    }
}
