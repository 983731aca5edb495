package mote.editor.panel.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.layout.Region;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.ValueType;
import mote.model.format.AssetMessageNames;

/** Picks which asset a property refers to. */
final class AssetReferencePicker extends ValueEditor {
    private final DropDown dropDown;

    AssetReferencePicker(PropertyItem item) {
        super(item);
        dropDown = new DropDown(() -> items(item, item.values()));
    }

    /** Every asset that a reference could point at, and a new one. */
    static List<SearchItem> items(PropertyItem item, MultiSelectionValue reference) {
        String list = ((ValueType.Reference) reference.type()).list();
        String name = "Change " + item.undoName();
        List<SearchItem> items = new ArrayList<>(existing(
                item, list, asset -> item.edit(name, reference, (draft, address) -> draft.set(address, asset.id()))));
        items.add(SearchItem.of(
                "New " + AssetMessageNames.kindOf(list),
                () -> item.edit(
                        name,
                        reference,
                        (draft, address) -> draft.set(
                                address, new AssetCreator(draft).addAsset(list).id()))));
        return items;
    }

    /** The assets of a list, each with its users. */
    static List<SearchItem> existing(PropertyItem item, String list, Consumer<AssetKey> take) {
        Document document = item.context().document();
        return document.project().assets().list(list).stream()
                .map(asset -> new AssetKey(list, asset.id()))
                .distinct()
                .map(asset -> SearchItem.of(document.titleOf(asset), () -> take.accept(asset))
                        .withHelp(asset.isEmitter() ? "" : describeUsers(document, asset)))
                .toList();
    }

    static String describeUsers(Document document, AssetKey asset) {
        List<AssetKey> users = document.references().usersOf(asset);
        return users.isEmpty()
                ? "In this project, and not in use."
                : users.stream().map(document::titleOf).collect(Collectors.joining(", ", "Shared with ", "."));
    }

    @Override
    public Region getEditor() {
        return dropDown;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        AssetKey asset = AssetKey.referredToBy(values.first()).orElseThrow();
        dropDown.show(propertyItem.context().document().titleOf(asset), values.isMixed());
    }
}
