package mote.editor.panel.inspector;

import javafx.scene.layout.Region;
import mote.editor.context.LibraryActions;
import mote.editor.ui.control.ColorField;
import mote.kernel.curve.Gradient;
import mote.spi.Rgba;

/** Edits a colour, with or without an opacity. */
final class ColorEditor extends ValueEditor {
    private final ColorField field;

    ColorEditor(PropertyItem item) {
        super(item);
        field = item.values().value() instanceof Rgba
                ? new ColorField(() -> item.change(Rgba.class), new LibraryActions(item.context()))
                : new ColorField(
                                () -> item.change(Gradient.Rgb.class)
                                        .part(
                                                ColorEditor::shown,
                                                (_, picked) -> new Gradient.Rgb(picked.r(), picked.g(), picked.b())),
                                new LibraryActions(item.context()))
                        .withoutOpacity();
    }

    @Override
    public Region getEditor() {
        return field;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        field.show(shown(values.value()), values.isMixed());
    }

    private static Rgba shown(Object color) {
        return color instanceof Gradient.Rgb(float r, float g, float b) ? new Rgba(r, g, b, 1) : (Rgba) color;
    }
}
