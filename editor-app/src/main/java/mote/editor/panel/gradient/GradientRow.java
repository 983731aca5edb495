package mote.editor.panel.gradient;

import java.util.List;
import java.util.Objects;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import mote.editor.panel.inspector.MultiSelectionValue;
import mote.editor.panel.inspector.PropertyItem;
import mote.editor.panel.inspector.ValueEditor;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.kernel.curve.Gradient;

/** A gradient in the inspector: a strip that opens the gradient editor. Gradients that differ share its height. */
public final class GradientRow extends ValueEditor {
    private static final int MAX_SHOWN = 3;

    private final RepaintingCanvas strip;
    private List<Gradient> gradients = List.of();

    public GradientRow(PropertyItem item, Runnable openEditor) {
        super(item);
        strip = new RepaintingCanvas(this::paint, "well", "gradient-thumbnail");
        CanvasPanelControls.makeButton(strip, "Edit the gradient", () -> {
            item.focus();
            openEditor.run();
        });
    }

    @Override
    public Region getEditor() {
        return strip;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        List<Gradient> now = values.nodes().stream()
                .map(node -> (Gradient) Objects.requireNonNull(node.value()))
                .distinct()
                .limit(MAX_SHOWN)
                .toList();
        if (!now.equals(gradients)) {
            gradients = now;
            strip.repaint();
        }
    }

    /** Draws gradients one above another, as large as a box allows. */
    public static void drawThumbnail(CanvasPen pen, List<Gradient> gradients, double width, double height) {
        for (int i = 0; i < gradients.size(); i++) {
            double each = Math.max(1, height - 6) / gradients.size();
            GradientPainter.strip(
                    pen, gradients.get(i), new Rectangle2D(3, 3 + i * each, Math.max(1, width - 6), each));
        }
    }

    private void paint(CanvasPen pen) {
        drawThumbnail(pen, gradients, strip.getWidth(), strip.getHeight());
    }
}
