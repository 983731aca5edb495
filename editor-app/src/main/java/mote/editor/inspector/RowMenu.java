package mote.editor.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;
import mote.editor.control.Offer;
import mote.editor.control.SearchPopup;
import mote.editor.control.Widgets;
import mote.editor.document.Document;
import mote.editor.edit.Additions;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.json.Address;
import mote.schema.Node;
import mote.schema.ValueType;

/** What can be done with a row, beyond editing its value. */
final class RowMenu {
    private final Setting setting;
    private final Row row;
    private final Region anchor;
    private final Document document;
    private final List<MenuItem> items = new ArrayList<>();

    private RowMenu(Setting setting, Region anchor) {
        this.setting = setting;
        this.row = setting.row().get();
        this.anchor = anchor;
        document = setting.studio().document();
    }

    /** The anchor is what any further choice drops down from. */
    static ContextMenu of(Setting setting, Region anchor) {
        RowMenu menu = new RowMenu(setting, anchor);
        Bundle slot = menu.row.slot();
        if (slot != null) {
            menu.addTypes();
            menu.items.addAll(ParameterMenu.of(setting));
            menu.separate();
            menu.addReset(slot);
            menu.addSharing(slot);
            menu.addListing(slot);
        }
        if (!menu.items.isEmpty() && menu.items.getLast() instanceof SeparatorMenuItem) {
            menu.items.removeLast();
        }
        return new ContextMenu(menu.items.toArray(MenuItem[]::new));
    }

    private void addTypes() {
        Bundle module = row.module();
        if (module != null && row.value() != null) {
            for (Offer offer : TypeEditor.offers(setting, module)) {
                RadioMenuItem item = new RadioMenuItem(offer.label());
                item.setSelected(offer.current());
                item.setOnAction(_ -> offer.action().run());
                items.add(item);
            }
            separate();
        } else if (module != null && row.rank() == Row.Rank.MODULE) {
            add("Change type…", () -> new SearchPopup(TypeEditor.offers(setting, module)).showBelow(anchor));
        }
    }

    private void addReset(Bundle slot) {
        if (slot.isPresent() && !(row.value() != null && slot.type() instanceof ValueType.Reference)) {
            Bundle asset = row.asset();
            Bundle target = asset == null ? slot : asset.child(Draft.VALUE).orElseThrow();
            add(
                    "Reset",
                    () -> setting.edit(
                            "Reset " + setting.subject(),
                            target,
                            (draft, address) -> new Additions(draft).reset(address)));
            if (row.withDescendants().skip(1).anyMatch(Row::isSeed)) {
                add(
                        "Roll new random values",
                        () -> setting.edit(
                                "Roll " + setting.subject() + " anew",
                                target,
                                (draft, address) -> new Additions(draft).reseed(address)));
            }
        }
    }

    private void addSharing(Bundle slot) {
        Bundle asset = row.asset();
        if (asset == null) {
            return;
        }
        separate();
        add(
                "Rename…",
                () -> setting.studio()
                        .prompts()
                        .askText(
                                "Rename",
                                document.titleOf(keyOf(slot)),
                                "Rename",
                                name -> setting.edit(
                                        "Rename " + setting.subject(),
                                        asset,
                                        (draft, address) -> draft.set(address.then("name"), name))));
        add("Use another…", () -> new SearchPopup(ReferenceEditor.offers(setting, slot)).showBelow(anchor));
        if (!sharers(setting).isEmpty()) {
            add(
                    "Make unique",
                    () -> setting.edit(
                            "Make " + setting.subject() + " unique",
                            slot,
                            (draft, address) -> new Additions(draft).makeUnique(address)));
        }
    }

    private void addListing(Bundle slot) {
        if (!slot.isElement()) {
            return;
        }
        separate();
        int index = Integer.parseInt(slot.first().address().last());
        int size = Objects.requireNonNull(slot.first().parent()).children().size();
        add("Move up", () -> shift(setting, -1)).setDisable(index == 0);
        add("Move down", () -> shift(setting, 1)).setDisable(index == size - 1);
        add(
                "Duplicate",
                () -> setting.edit("Duplicate " + setting.subject(), slot, (draft, address) -> {
                    Address copy = draft.append(
                            address.parent(),
                            Objects.requireNonNull(draft.node(address).value()));
                    if (row.asset() != null) {
                        new Additions(draft).makeUnique(copy);
                    }
                    draft.moveElement(copy, Integer.parseInt(address.last()) + 1);
                }));
        add("Remove", () -> setting.edit("Remove " + setting.subject(), slot, Draft::removeElement));
    }

    /** Moves a row that is an entry of a list by so many places. */
    static void shift(Setting setting, int places) {
        setting.edit(
                "Move " + setting.subject(),
                Objects.requireNonNull(setting.row().get().slot()),
                (draft, address) -> draft.moveElement(address, Integer.parseInt(address.last()) + places));
    }

    /** Who else an edit on this row would change: the users of its assets that are not being edited. */
    static List<AssetKey> sharers(Setting setting) {
        Row row = setting.row().get();
        Bundle slot = row.slot();
        Document document = setting.studio().document();
        if (slot == null || row.asset() == null) {
            return List.of();
        }
        return slot.nodes().stream()
                .flatMap(reference -> AssetKey.referredToBy(reference).stream())
                .flatMap(asset -> document.references().to(asset).stream())
                .map(Node::address)
                .filter(reference -> !slot.addresses().contains(reference))
                .flatMap(reference -> AssetKey.around(reference, document.project()).stream())
                .distinct()
                .toList();
    }

    private static AssetKey keyOf(Bundle reference) {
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
