package mote.editor.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.layout.Region;
import mote.editor.control.Chooser;
import mote.editor.control.Offer;
import mote.editor.document.Document;
import mote.editor.edit.Additions;
import mote.editor.edit.AssetKey;
import mote.format.Names;
import mote.schema.ValueType;

/** Picks which asset a property refers to. */
final class ReferenceEditor extends ValueEditor {
    private final Chooser chooser;

    ReferenceEditor(Setting setting) {
        super(setting);
        chooser = new Chooser(() -> offers(setting, setting.values()));
    }

    /** Every asset that a reference could point at, and a new one. */
    static List<Offer> offers(Setting setting, Bundle reference) {
        String list = ((ValueType.Reference) reference.type()).list();
        String name = "Change " + setting.subject();
        List<Offer> offers = new ArrayList<>(existing(
                setting,
                list,
                asset -> setting.edit(name, reference, (draft, address) -> draft.set(address, asset.id()))));
        offers.add(Offer.of(
                "New " + Names.kindOf(list),
                () -> setting.edit(
                        name,
                        reference,
                        (draft, address) -> draft.set(
                                address, new Additions(draft).addAsset(list).id()))));
        return offers;
    }

    /** The assets of a list, each with who uses it. */
    static List<Offer> existing(Setting setting, String list, Consumer<AssetKey> take) {
        Document document = setting.studio().document();
        return document.project().assets().list(list).stream()
                .map(asset -> new AssetKey(list, asset.id()))
                .distinct()
                .map(asset -> Offer.of(document.titleOf(asset), () -> take.accept(asset))
                        .explained(asset.isEmitter() ? "" : describeUsers(document, asset)))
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
        return chooser;
    }

    @Override
    public void setValue(Bundle values) {
        AssetKey asset = AssetKey.referredToBy(values.first()).orElseThrow();
        chooser.show(setting.studio().document().titleOf(asset), values.isMixed());
    }
}
