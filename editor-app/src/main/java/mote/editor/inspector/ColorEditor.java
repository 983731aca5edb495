package mote.editor.inspector;

import javafx.scene.layout.Region;
import mote.curve.Gradient;
import mote.editor.control.ColorField;
import mote.spi.Rgba;

/** Edits a colour, with or without an opacity. */
final class ColorEditor extends ValueEditor {
    private final ColorField field;

    ColorEditor(Setting setting) {
        super(setting);
        field = setting.values().value() instanceof Rgba
                ? new ColorField(() -> setting.change(Rgba.class))
                : new ColorField(() -> setting.change(Gradient.Rgb.class)
                                .part(
                                        ColorEditor::shown,
                                        (_, picked) -> new Gradient.Rgb(picked.r(), picked.g(), picked.b())))
                        .withoutOpacity();
    }

    @Override
    public Region getEditor() {
        return field;
    }

    @Override
    public void setValue(Bundle values) {
        field.show(shown(values.value()), values.isMixed());
    }

    private static Rgba shown(Object color) {
        return color instanceof Gradient.Rgb(float r, float g, float b) ? new Rgba(r, g, b, 1) : (Rgba) color;
    }
}
