package mote.editor.inspector;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import mote.editor.control.NumberField;

/** Edits a number or a count. */
final class NumberEditor extends ValueEditor {
    private final Measure measure;
    private final NumberField field;

    NumberEditor(Setting setting) {
        super(setting);
        measure = Measure.of(setting.values().first());
        field = new NumberField(
                measure.quantity(),
                () -> setting.change(Object.class).part(measure::shown, (_, shown) -> measure.stored(shown)));
    }

    @Override
    public Region getEditor() {
        return field;
    }

    @Override
    public void setValue(Bundle values) {
        field.show(measure.shown(values.value()), values.isMixed());
    }

    @Override
    public void adopt(Node label) {
        field.scrubBy(label);
    }

    @Override
    public boolean showsUnit() {
        return true;
    }
}
