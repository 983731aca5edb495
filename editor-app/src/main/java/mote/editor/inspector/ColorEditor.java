package mote.editor.inspector;

import javafx.scene.layout.Region;
import mote.editor.control.ColorField;
import mote.spi.Rgba;

/** Edits a colour. */
final class ColorEditor extends ValueEditor {
    private final ColorField field;

    ColorEditor(Setting setting) {
        super(setting);
        field = new ColorField(() -> setting.change(Rgba.class));
    }

    @Override
    public Region getEditor() {
        return field;
    }

    @Override
    public void setValue(Bundle values) {
        field.show((Rgba) values.value(), values.isMixed());
    }
}
