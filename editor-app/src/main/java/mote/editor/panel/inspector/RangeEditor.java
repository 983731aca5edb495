package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Node;
import mote.spi.Vec3;

/** Edits both ends of a random range on one row. */
final class RangeEditor extends ValueEditor {
    private final List<ValueEditor> ends = new ArrayList<>();
    private final HBox box = Widgets.styled(new HBox(), "vector", "range");
    private boolean isReversed;

    RangeEditor(PropertyItem item, ValueEditors editors) {
        super(item);
        for (InspectorRow row : endsIn(item.row().get())) {
            ValueEditor end =
                    Objects.requireNonNull(editors.editorFor(new PropertyItem(item.context(), row, item::dialects)));
            Region control = (Region) end.getEditor();
            control.setPrefWidth(0);
            HBox.setHgrow(control, Priority.ALWAYS);
            control.getStyleClass().add(row.key());
            ends.add(end);
            box.getChildren().add(control);
        }
        Label dash = Widgets.label("–", "muted");
        dash.setMinWidth(Region.USE_PREF_SIZE);
        box.getChildren().add(1, dash);
        Widgets.tip(dash, () -> isReversed ? "The minimum is above the maximum." : "");
    }

    /** Returns the rows of a generator's minimum and maximum, if it has them as plain values. */
    static List<InspectorRow> endsIn(InspectorRow row) {
        return row.children().stream()
                .filter(child -> child.value() != null
                        && child.module() == null
                        && (child.key().equals("minimum") || child.key().equals("maximum")))
                .toList();
    }

    /** Whether it has so many fields that the row's label has to give way. */
    boolean isWide() {
        return ends.getFirst() instanceof VectorEditor;
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        List<InspectorRow> rows = endsIn(propertyItem.row().get());
        for (int i = 0; i < rows.size(); i++) {
            ends.get(i).propertyItem.row().set(rows.get(i));
            ends.get(i).setValue(ends.get(i).getValue());
        }
        isReversed = values.nodes().stream()
                .anyMatch(range -> isAbove(
                        range.child("minimum").orElseThrow(),
                        range.child("maximum").orElseThrow()));
        Widgets.setPseudoClass(box, "reversed", isReversed);
    }

    @Override
    public boolean showsUnit() {
        return ends.getFirst().showsUnit();
    }

    /** Two colours or rotations have no order. */
    private static boolean isAbove(Node minimum, Node maximum) {
        return switch (minimum.value()) {
            case Float low when maximum.value() instanceof Float high -> low > high;
            case Vec3 low
            when maximum.value() instanceof Vec3 high -> low.x() > high.x() || low.y() > high.y() || low.z() > high.z();
            case null, default -> false;
        };
    }
}
