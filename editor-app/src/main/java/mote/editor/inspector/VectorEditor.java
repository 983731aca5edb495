package mote.editor.inspector;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import mote.editor.control.NumberField;
import mote.editor.control.Widgets;
import mote.schema.Field;
import mote.schema.ValueType;

/** Edits a few numbers side by side. Changing one leaves the others of each edited thing as they were. */
final class VectorEditor extends ValueEditor {
    private final Measure measure;
    private final Map<Field, NumberField> fields = new LinkedHashMap<>();
    private final HBox box = Widgets.styled(new HBox(), "vector");

    VectorEditor(Setting setting) {
        super(setting);
        measure = Measure.of(setting.values().first()).withoutUnit();
        ValueType.Struct vector = (ValueType.Struct) setting.values().type();
        for (Field lane : vector.fields()) {
            NumberField field = new NumberField(
                    measure.quantity(),
                    () -> setting.change(Object.class)
                            .part(
                                    whole -> read(lane, whole),
                                    (whole, shown) -> vector.with(whole, lane, measure.stored(shown))));
            field.getStyleClass().addAll("lane", lane.key());
            field.setPrefWidth(0);
            Widgets.tip(field, lane::label);
            HBox.setHgrow(field, Priority.ALWAYS);
            fields.put(lane, field);
            box.getChildren().add(field);
        }
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(Bundle values) {
        fields.forEach((lane, field) -> field.show(
                read(lane, values.value()), values.differsIn(node -> lane.get(Objects.requireNonNull(node.value())))));
    }

    private double read(Field lane, Object vector) {
        return measure.shown(Objects.requireNonNull(lane.get(vector)));
    }
}
