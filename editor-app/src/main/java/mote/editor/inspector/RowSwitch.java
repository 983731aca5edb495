package mote.editor.inspector;

import java.util.Map;
import java.util.Objects;
import javafx.scene.control.CheckBox;
import mote.editor.edit.Additions;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.References;
import mote.json.Address;
import mote.schema.Node;

/**
 * The tick before a label. It switches a module off, or takes an optional part away, and loses the values of neither.
 */
final class RowSwitch extends CheckBox {

    private final Setting setting;
    private final Map<Address, Object> setAside;

    /** The map keeps what optional parts held, since a file has no place for the values of a part that is not there. */
    RowSwitch(Setting setting, Map<Address, Object> setAside) {
        this.setting = setting;
        this.setAside = setAside;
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
        // Not through the setting, which would clear away the assets that a part needs if it is switched on again.
        setting.studio().document().edit(name, draft -> {
            for (Node part : slot.nodes()) {
                if (part.value() != null && !on) {
                    setAside.put(part.address(), part.value());
                    draft.set(part.address(), null);
                } else if (part.value() == null && on) {
                    restore(draft, part.address());
                }
            }
        });
    }

    private void restore(Draft draft, Address part) {
        Object kept = setAside.get(part);
        Draft trial = new Draft(draft.schema(), draft.project());
        if (kept != null) {
            trial.set(part, kept);
        }
        boolean whole = kept != null
                && References.in(trial.node(part)).stream()
                        .flatMap(reference -> AssetKey.referredToBy(reference).stream())
                        .allMatch(asset -> asset.in(draft.project()).isPresent());
        if (whole) {
            draft.set(part, kept);
        } else {
            new Additions(draft).switchOn(part);
        }
    }

    private static Bundle enabled(Row row) {
        return Objects.requireNonNull(row.asset()).child("enabled").orElseThrow();
    }
}
