package mote.editor.gradient;

import java.util.List;
import java.util.Objects;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import mote.curve.Gradient;
import mote.editor.inspector.Bundle;
import mote.editor.inspector.Setting;
import mote.editor.inspector.ValueEditor;
import mote.editor.sketch.Easel;
import mote.editor.sketch.Fittings;
import mote.editor.sketch.Pen;

/** A gradient in the inspector: a strip that opens the gradient editor. Gradients that differ share its height. */
public final class GradientRow extends ValueEditor {
    private static final int MOST_SHOWN = 3;

    private final Easel strip;
    private List<Gradient> gradients = List.of();

    public GradientRow(Setting setting, Runnable openEditor) {
        super(setting);
        strip = new Easel(this::paint, "well", "gradient-thumbnail");
        Fittings.opener(strip, "Edit the gradient", () -> {
            setting.focus();
            openEditor.run();
        });
    }

    @Override
    public Region getEditor() {
        return strip;
    }

    @Override
    public void setValue(Bundle values) {
        List<Gradient> now = values.nodes().stream()
                .map(node -> (Gradient) Objects.requireNonNull(node.value()))
                .distinct()
                .limit(MOST_SHOWN)
                .toList();
        if (!now.equals(gradients)) {
            gradients = now;
            strip.repaint();
        }
    }

    private void paint(Pen pen) {
        for (int i = 0; i < gradients.size(); i++) {
            double height = Math.max(1, strip.getHeight() - 6) / gradients.size();
            GradientPicture.strip(
                    pen,
                    gradients.get(i),
                    new Rectangle2D(3, 3 + i * height, Math.max(1, strip.getWidth() - 6), height));
        }
    }
}
