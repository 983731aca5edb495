package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import mote.base.json.JsonPath;
import mote.editor.context.LibraryActions;
import mote.editor.context.ValueClipboard;
import mote.editor.ui.control.Widgets;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;

/** Copies a row's value, pastes one into it, and exchanges it with the user's library. */
final class ValueCommands {
    private static final KeyCombination COPY = KeyCombination.valueOf("Shortcut+C");
    private static final KeyCombination PASTE = KeyCombination.valueOf("Shortcut+V");

    private ValueCommands() {}

    /** A text field has had the key already. With emitters on the clipboard, Paste is left to the Edit menu. */
    static void handle(KeyEvent key, PropertyItem item) {
        if (key.getTarget() instanceof TextInputControl || item.row().get().slot() == null) {
            return;
        } else if (COPY.match(key)) {
            key.consume();
            copy(item);
        } else if (PASTE.match(key) && ValueClipboard.hasValue()) {
            key.consume();
            paste(item);
        }
    }

    static List<MenuItem> menuItems(PropertyItem item) {
        MenuItem copy = Widgets.item("Copy", () -> copy(item));
        MenuItem paste = Widgets.item("Paste", () -> paste(item));
        copy.setAccelerator(COPY);
        copy.setDisable(!Objects.requireNonNull(item.row().get().slot()).isPresent());
        paste.setAccelerator(PASTE);
        paste.setDisable(!ValueClipboard.hasValue());
        MultiSelectionValue shown = item.row().get().value();
        return shown != null
                        && shown.value() instanceof Record value
                        && (value instanceof Curve || value instanceof Gradient)
                ? List.of(
                        copy,
                        paste,
                        Widgets.item(
                                LibraryActions.SAVE,
                                () -> new LibraryActions(item.context()).save(item.getName(), value)))
                : List.of(copy, paste);
    }

    private static void copy(PropertyItem item) {
        InspectorRow row = item.row().get();
        new ValueClipboard(item.context())
                .copy(
                        item.undoName(),
                        Stream.of(row.slot(), row.value())
                                .filter(Objects::nonNull)
                                .map(MultiSelectionValue::first)
                                .toList());
    }

    /** A module that is pasted on another joins its list, unless the row can take its curve or its gradient. */
    private static void paste(PropertyItem item) {
        InspectorRow row = item.row().get();
        MultiSelectionValue slot = Objects.requireNonNull(row.slot());
        List<List<JsonPath>> forms = new ArrayList<>();
        if (row.kind() != InspectorRow.Kind.MODULE) {
            forms.add(slot.addresses());
        }
        if (row.value() != null) {
            forms.add(row.value().addresses());
        }
        if (row.kind() == InspectorRow.Kind.MODULE) {
            forms.add(slot.addresses().stream().map(JsonPath::parent).toList());
        }
        new ValueClipboard(item.context()).paste(item.undoName(), forms);
    }
}
