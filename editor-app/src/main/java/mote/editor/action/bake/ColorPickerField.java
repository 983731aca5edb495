package mote.editor.action.bake;

import javafx.scene.control.ColorPicker;
import javafx.scene.paint.Color;

/** A form field for an opaque colour. */
record ColorPickerField(ColorPicker control) implements FormField {
    @Override
    public String text() {
        return control.getValue().toString();
    }

    @Override
    public void restore(String text) {
        if (text.matches("0x\\p{XDigit}{8}")) {
            control.setValue(Color.valueOf(text));
        }
    }
}
