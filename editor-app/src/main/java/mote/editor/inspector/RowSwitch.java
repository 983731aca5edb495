package mote.editor.inspector;

import java.util.Objects;
import javafx.scene.control.CheckBox;
import mote.editor.edit.Additions;

/**
 * The tick before a label. It switches a module off, or takes an optional part away, and loses the values of neither.
 */
final class RowSwitch extends CheckBox {

    private final Setting setting;

    RowSwitch(Setting setting) {
        this.setting = setting;
        setAccessibleText("Switch " + setting.subject() + " on or off");
        setOnAction(_ -> flip(isSelected()));
    }

    static boolean suits(Row row) {
        return row.slot() != null
                && (row.slot().isOptional() || (row.rank() == Row.Rank.MODULE && row.asset() != null));
    }

    void show(Row row) {
        Bundle slot = Objects.requireNonNull(row.slot());
        if (slot.isOptional()) {
            setSelected(slot.isPresent());
            setIndeterminate(slot.differsIn(node -> node.value() == null));
        } else {
            Bundle enabled = enabled(row);
            setSelected((Boolean) enabled.value());
            setIndeterminate(enabled.isMixed());
        }
    }

    private void flip(boolean on) {
        Row row = setting.row().get();
        Bundle slot = Objects.requireNonNull(row.slot());
        String name = "Switch " + (on ? "on " : "off ") + setting.subject();
        if (!slot.isOptional()) {
            setting.edit(name, enabled(row), (draft, address) -> draft.set(address, on));
            return;
        }
        setting.folded().set(false);
        setting.edit(name, slot, (draft, part) -> new Additions(draft).switchTo(part, on));
    }

    private static Bundle enabled(Row row) {
        return Objects.requireNonNull(row.asset()).child("enabled").orElseThrow();
    }
}
