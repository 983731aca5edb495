package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetCopier;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingEdits;
import mote.editor.model.edit.BindingLookup;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.SearchPopup;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;

/** A row's context menu. */
final class RowMenu {
    private final PropertyItem propertyItem;
    private final InspectorRow row;
    private final Region anchor;
    private final Document document;
    private final List<MenuItem> items = new ArrayList<>();

    private RowMenu(PropertyItem item, Region anchor) {
        this.propertyItem = item;
        this.row = item.row().get();
        this.anchor = anchor;
        document = item.context().document();
    }

    /** Creates the menu. Any further list of choices drops down from the anchor. */
    static ContextMenu of(PropertyItem item, Region anchor) {
        RowMenu menu = new RowMenu(item, anchor);
        MultiSelectionValue slot = menu.row.slot();
        if (slot != null && menu.row.kind() == InspectorRow.Kind.BINDING) {
            menu.addBindingItems(slot);
        } else if (slot != null) {
            menu.addTypes();
            menu.items.addAll(ParameterBindingMenu.of(item));
            menu.separate();
            menu.items.addAll(ValueCommands.menuItems(item));
            menu.separate();
            menu.addReset(slot);
            menu.addSharingItems(slot);
            menu.addListItems(slot);
        }
        if (!menu.items.isEmpty() && menu.items.getLast() instanceof SeparatorMenuItem) {
            menu.items.removeLast();
        }
        return new ContextMenu(menu.items.toArray(MenuItem[]::new));
    }

    private void addBindingItems(MultiSelectionValue binding) {
        List<JsonPath> all =
                BindingLookup.propertyOf(binding.first()).map(BindingLookup::bindingsOf).orElseThrow().stream()
                        .map(Node::address)
                        .toList();
        IntFunction<Runnable> shift = offset -> () -> propertyItem.edit(
                "Move binding", binding, (draft, address) -> BindingEdits.shift(draft, address, offset));
        add("Move up", shift.apply(-1))
                .setDisable(all.getFirst().equals(binding.first().address()));
        add("Move down", shift.apply(1))
                .setDisable(all.getLast().equals(binding.first().address()));
        add("Remove", () -> BindingEditor.remove(propertyItem));
    }

    private void addTypes() {
        MultiSelectionValue module = row.module();
        if (module != null && row.switchesTypeByMenu()) {
            for (SearchItem searchItem : ModuleTypePicker.items(propertyItem, module)) {
                RadioMenuItem item = new RadioMenuItem(searchItem.label());
                item.setSelected(searchItem.current());
                item.setOnAction(_ -> searchItem.action().run());
                items.add(item);
            }
            separate();
        } else if (module != null && row.kind() == InspectorRow.Kind.MODULE) {
            add("Change type…", () -> new SearchPopup(ModuleTypePicker.items(propertyItem, module)).showBelow(anchor));
        }
    }

    private void addReset(MultiSelectionValue slot) {
        if (slot.isPresent() && !(row.asset() == null && slot.type() instanceof ValueType.Reference)) {
            MultiSelectionValue asset = row.asset();
            MultiSelectionValue target =
                    asset == null ? slot : asset.child(ProjectDraft.VALUE).orElseThrow();
            add(
                    "Reset",
                    () -> propertyItem.edit(
                            "Reset " + propertyItem.undoName(),
                            target,
                            (draft, address) -> new AssetCreator(draft).reset(address)));
            if (row.withDescendants().skip(1).anyMatch(InspectorRow::isSeed)) {
                add(
                        "Randomise seeds",
                        () -> propertyItem.edit(
                                "Randomise " + propertyItem.undoName(),
                                target,
                                (draft, address) -> new AssetCreator(draft).reseed(address)));
            }
        }
    }

    private void addSharingItems(MultiSelectionValue slot) {
        MultiSelectionValue asset = row.asset();
        if (asset == null) {
            return;
        }
        separate();
        add(
                "Rename…",
                () -> propertyItem
                        .context()
                        .prompts()
                        .askText(
                                "Rename",
                                document.titleOf(keyOf(slot)),
                                "Rename",
                                name -> propertyItem.edit(
                                        "Rename " + propertyItem.undoName(),
                                        asset,
                                        (draft, address) -> draft.set(address.then("name"), name))));
        add("Use another…", () -> new SearchPopup(AssetReferencePicker.items(propertyItem, slot)).showBelow(anchor));
        if (!otherUsers(propertyItem).isEmpty()) {
            add(
                    "Make unique",
                    () -> propertyItem.edit(
                            "Make " + propertyItem.undoName() + " unique",
                            slot,
                            (draft, address) -> new AssetCreator(draft).makeUnique(address)));
        }
    }

    private void addListItems(MultiSelectionValue slot) {
        if (!slot.isElement()) {
            return;
        }
        separate();
        int index = Integer.parseInt(slot.first().address().last());
        int size = Objects.requireNonNull(slot.first().parent()).children().size();
        add("Move up", () -> shift(propertyItem, -1)).setDisable(index == 0);
        add("Move down", () -> shift(propertyItem, 1)).setDisable(index == size - 1);
        add(
                "Duplicate",
                () -> propertyItem.edit("Duplicate " + propertyItem.undoName(), slot, (draft, address) -> {
                    JsonPath copy = draft.append(
                            address.parent(),
                            Objects.requireNonNull(draft.node(address).value()));
                    new AssetCopier(draft.project(), draft).copyBindings(draft.node(address), copy);
                    if (row.asset() != null) {
                        new AssetCreator(draft).makeUnique(copy);
                    }
                    draft.moveElement(copy, Integer.parseInt(address.last()) + 1);
                }));
        add("Remove", () -> propertyItem.edit("Remove " + propertyItem.undoName(), slot, ProjectDraft::removeElement));
    }

    /** Moves a row that is a list element by an offset. */
    static void shift(PropertyItem item, int offset) {
        item.edit(
                "Move " + item.undoName(),
                Objects.requireNonNull(item.row().get().slot()),
                (draft, address) -> draft.moveElement(address, Integer.parseInt(address.last()) + offset));
    }

    /** The other assets that an edit on this row would change: the users of its assets that are not being edited. */
    static List<AssetKey> otherUsers(PropertyItem item) {
        InspectorRow row = item.row().get();
        MultiSelectionValue slot = row.slot();
        Document document = item.context().document();
        if (slot == null || row.asset() == null) {
            return List.of();
        }
        return slot.nodes().stream()
                .flatMap(reference -> AssetKey.referredToBy(reference).stream())
                .flatMap(asset -> document.references().to(asset).stream())
                .map(Node::address)
                .filter(reference -> !slot.addresses().contains(reference))
                .flatMap(reference -> AssetKey.containing(reference, document.project()).stream())
                .distinct()
                .toList();
    }

    private static AssetKey keyOf(MultiSelectionValue reference) {
        return AssetKey.referredToBy(reference.first()).orElseThrow();
    }

    private MenuItem add(String text, Runnable action) {
        items.add(Widgets.item(text, action));
        return items.getLast();
    }

    private void separate() {
        if (!items.isEmpty() && !(items.getLast() instanceof SeparatorMenuItem)) {
            items.add(new SeparatorMenuItem());
        }
    }
}
