package mote.editor.panel.inspector;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import mote.editor.ui.control.NumberField;

/** Edits a number or a count. */
final class NumberEditor extends ValueEditor {
    private final NumberDisplayFormat display;
    private final NumberField field;

    NumberEditor(PropertyItem item) {
        super(item);
        display = NumberDisplayFormat.of(item.values().first());
        field = new NumberField(
                display.spec(),
                () -> item.change(Object.class).part(display::shown, (old, shown) -> display.storedLike(old, shown)));
    }

    @Override
    public Region getEditor() {
        return field;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        field.show(display.shown(values.value()), values.isMixed());
    }

    @Override
    public void attachLabel(Node label) {
        field.scrubBy(label);
    }

    @Override
    public boolean showsUnit() {
        return true;
    }
}
