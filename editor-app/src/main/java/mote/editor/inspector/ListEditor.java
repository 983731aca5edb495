package mote.editor.inspector;

import atlantafx.base.controls.Spacer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import mote.editor.control.Offer;
import mote.editor.control.SearchPopup;
import mote.editor.control.Widgets;
import mote.editor.document.Document;
import mote.editor.edit.Additions;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.project.Effect;
import mote.project.Library;
import mote.schema.Field;
import mote.schema.ValueType;
import mote.schema.Variant;
import org.kordamp.ikonli.material2.Material2AL;

/** Says how long a list is, and adds to it. */
final class ListEditor extends ValueEditor {
    private final Label count = Widgets.label("", "muted");
    private final Button add = Widgets.styled(Widgets.button(Material2AL.ADD, "Add", this::add), "add");
    private final HBox box = Widgets.styled(new HBox(new Spacer(), count, add), "vector");

    ListEditor(Setting setting) {
        super(setting);
        add.setAccessibleText("Add to " + setting.subject());
        add.setFocusTraversable(true);
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(Bundle values) {
        int size = values.first().children().size();
        count.setText(values.differsIn(list -> list.children().size()) ? "Mixed" : size == 0 ? "None" : "");
    }

    private void add() {
        setting.folded().set(false);
        List<Offer> offers = offers();
        if (offers.size() == 1) {
            offers.getFirst().action().run();
        } else {
            new SearchPopup(offers).showBelow(box);
        }
    }

    List<Offer> offers() {
        ValueType element = ((ValueType.ListOf) getValue().type()).element();
        List<Offer> offers = new ArrayList<>();
        Optional<ValueType.Family> family = familyOf(element);
        for (Variant variant :
                family.map(each -> TypeEditor.variants(setting, each)).orElse(List.of())) {
            offers.add(Offer.of(
                            variant.label(),
                            () -> setting.edit(
                                    "Add " + variant.label().toLowerCase(Locale.ROOT),
                                    getValue(),
                                    (draft, list) -> new Additions(draft).addModule(list, variant)))
                    .explained(variant.help()));
        }
        offers.sort(Comparator.comparing(Offer::label));
        String name = "Add to " + setting.subject();
        if (family.isEmpty()) {
            offers.add(Offer.of(
                    "New",
                    () -> setting.edit(name, getValue(), (draft, list) -> new Additions(draft).addElement(list))));
        }
        if (element instanceof ValueType.Reference(String assets)) {
            ReferenceEditor.existing(
                            setting,
                            assets,
                            asset -> setting.edit(name, getValue(), (draft, list) -> draft.append(list, asset.id())))
                    .forEach(offer -> offers.add(offer.noting("existing")));
        } else if (element.equals(ValueType.Struct.of(Effect.Inner.class))) {
            offers.addAll(0, otherEffects(name));
        }
        return offers;
    }

    private List<Offer> otherEffects(String step) {
        Document document = setting.studio().document();
        AssetKey outer = AssetKey.around(getValue().first().address(), document.project())
                .orElseThrow();
        return document.project().assets().particleEffectDescriptors().stream()
                .map(effect -> AssetKey.effect(effect.id()))
                .filter(effect -> !effect.equals(outer))
                .map(effect -> Offer.of(
                        document.titleOf(effect),
                        () -> setting.edit(
                                step, getValue(), (draft, list) -> new Arrangement(draft).placeInside(list, effect))))
                .toList();
    }

    /** The modules that a type holds, looking through references and inline records. */
    private static Optional<ValueType.Family> familyOf(ValueType type) {
        return switch (type) {
            case ValueType.Family family -> Optional.of(family);
            case ValueType.Reference(String list) ->
                familyOf(((ValueType.ListOf) Library.field(list).type()).element());
            case ValueType.Struct struct ->
                struct.fields().stream()
                        .filter(Field::isInline)
                        .flatMap(field -> familyOf(field.type()).stream())
                        .findFirst();
            default -> Optional.empty();
        };
    }
}
