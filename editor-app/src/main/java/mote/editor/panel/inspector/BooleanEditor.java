package mote.editor.panel.inspector;

import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;

/** Edits a boolean with a check box. */
final class BooleanEditor extends ValueEditor {
    private final CheckBox box = new CheckBox();

    BooleanEditor(PropertyItem item) {
        super(item);
        box.setOnAction(_ -> item.setValue(box.isSelected()));
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        box.setSelected((Boolean) values.value());
        box.setIndeterminate(values.isMixed());
    }
}
