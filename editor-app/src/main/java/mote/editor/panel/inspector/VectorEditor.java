package mote.editor.panel.inspector;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Field;
import mote.kernel.schema.ValueType;

/** Edits a vector's components side by side. Changing one leaves the others of each selected item as they were. */
final class VectorEditor extends ValueEditor {
    private final NumberDisplayFormat display;
    private final Map<Field, NumberField> fields = new LinkedHashMap<>();
    private final HBox box = Widgets.styled(new HBox(), "vector");

    VectorEditor(PropertyItem item) {
        super(item);
        display = NumberDisplayFormat.of(item.values().first()).withoutUnit();
        ValueType.Struct vector = (ValueType.Struct) item.values().type();
        for (Field component : vector.fields()) {
            NumberField field = new NumberField(
                    display.spec(),
                    () -> item.change(Object.class)
                            .part(
                                    whole -> read(component, whole),
                                    (whole, shown) -> vector.with(
                                            whole,
                                            component,
                                            display.storedLike(Objects.requireNonNull(component.get(whole)), shown))));
            field.getStyleClass().addAll("component", component.key());
            field.setPrefWidth(0);
            Widgets.tip(field, component::label);
            HBox.setHgrow(field, Priority.ALWAYS);
            fields.put(component, field);
            box.getChildren().add(field);
        }
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        fields.forEach((component, field) -> field.show(
                read(component, values.value()),
                values.differsIn(node -> component.get(Objects.requireNonNull(node.value())))));
    }

    private double read(Field component, Object vector) {
        return display.shown(Objects.requireNonNull(component.get(vector)));
    }
}
