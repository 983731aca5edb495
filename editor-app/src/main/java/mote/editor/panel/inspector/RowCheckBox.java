package mote.editor.panel.inspector;

import java.util.Objects;
import javafx.scene.control.CheckBox;
import mote.editor.model.edit.AssetCreator;

/** The check box before a label. It disables a module or an optional part, without losing its values. */
final class RowCheckBox extends CheckBox {

    private final PropertyItem item;

    RowCheckBox(PropertyItem item) {
        this.item = item;
        setAccessibleText("Enable or disable " + item.undoName());
        setOnAction(_ -> setEnabled(isSelected()));
    }

    static boolean appliesTo(InspectorRow row) {
        return row.slot() != null
                && (row.slot().isOptional() || (row.kind() == InspectorRow.Kind.MODULE && row.asset() != null));
    }

    void show(InspectorRow row) {
        MultiSelectionValue slot = Objects.requireNonNull(row.slot());
        if (slot.isOptional()) {
            setSelected(slot.isPresent());
            setIndeterminate(slot.differsIn(node -> node.value() == null));
        } else {
            MultiSelectionValue enabled = enabled(row);
            setSelected((Boolean) enabled.value());
            setIndeterminate(enabled.isMixed());
        }
    }

    private void setEnabled(boolean on) {
        InspectorRow row = item.row().get();
        MultiSelectionValue slot = Objects.requireNonNull(row.slot());
        String name = (on ? "Enable " : "Disable ") + item.undoName();
        if (!slot.isOptional()) {
            item.edit(name, enabled(row), (draft, address) -> draft.set(address, on));
            return;
        }
        item.folded().set(false);
        item.edit(name, slot, (draft, part) -> new AssetCreator(draft).setEnabled(part, on));
    }

    private static MultiSelectionValue enabled(InspectorRow row) {
        return Objects.requireNonNull(row.asset()).child("enabled").orElseThrow();
    }
}
