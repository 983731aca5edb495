package mote.editor.action.bake;

import javafx.scene.control.CheckBox;

/** A form field that is on or off. */
record CheckBoxField(CheckBox control) implements FormField {
    @Override
    public String text() {
        return Boolean.toString(control.isSelected());
    }

    @Override
    public void restore(String text) {
        control.setSelected(Boolean.parseBoolean(text));
    }
}
