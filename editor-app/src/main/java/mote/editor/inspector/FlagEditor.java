package mote.editor.inspector;

import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;

/** Edits a yes or no. */
final class FlagEditor extends ValueEditor {
    private final CheckBox box = new CheckBox();

    FlagEditor(Setting setting) {
        super(setting);
        box.setOnAction(_ -> setting.setValue(box.isSelected()));
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(Bundle values) {
        box.setSelected((Boolean) values.value());
        box.setIndeterminate(values.isMixed());
    }
}
