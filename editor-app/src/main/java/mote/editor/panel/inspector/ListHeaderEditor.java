package mote.editor.panel.inspector;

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
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.StageEdits;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.SearchPopup;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Field;
import mote.kernel.schema.ValueType;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.Scenario;
import org.kordamp.ikonli.material2.Material2AL;

/** The editor of a list's heading: an Add button, and a note if the list is empty or mixed. */
final class ListHeaderEditor extends ValueEditor {
    private final Label count = Widgets.label("", "muted");
    private final Button add = Widgets.styled(Widgets.button(Material2AL.ADD, "Add", this::add), "add");
    private final HBox box = Widgets.styled(new HBox(new Spacer(), count, add), "vector");

    ListHeaderEditor(PropertyItem item) {
        super(item);
        add.setAccessibleText("Add to " + item.undoName());
        add.setFocusTraversable(true);
    }

    @Override
    public Region getEditor() {
        return box;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        int size = values.first().children().size();
        count.setText(values.differsIn(list -> list.children().size()) ? "Mixed" : size == 0 ? "None" : "");
    }

    private void add() {
        propertyItem.folded().set(false);
        List<SearchItem> items = items();
        if (items.size() == 1) {
            items.getFirst().action().run();
        } else {
            new SearchPopup(items).showBelow(add);
        }
    }

    /** Returns an item that adds each type of module that the list can hold, in alphabetical order. */
    static List<SearchItem> moduleItems(PropertyItem list) {
        return familyOf(((ValueType.ListOf) list.values().type()).element()).stream()
                .flatMap(family -> ModuleTypePicker.variants(list, family).stream())
                .map(variant -> SearchItem.of(
                                variant.label(),
                                () -> list.edit(
                                        "Add " + variant.label().toLowerCase(Locale.ROOT),
                                        list.values(),
                                        (draft, address) -> new AssetCreator(draft).addModule(address, variant)))
                        .withHelp(variant.help()))
                .sorted(Comparator.comparing(SearchItem::label))
                .toList();
    }

    List<SearchItem> items() {
        ValueType element = ((ValueType.ListOf) getValue().type()).element();
        List<SearchItem> items = new ArrayList<>(moduleItems(propertyItem));
        String name = "Add to " + propertyItem.undoName();
        if (element.equals(ValueType.Struct.of(Scenario.Step.class))) {
            return AssetReferencePicker.existing(
                    propertyItem,
                    AssetLibrary.EFFECTS,
                    effect -> propertyItem.edit(
                            name, getValue(), (draft, list) -> new StageEdits(draft).addStep(list, effect.id())));
        }
        if (familyOf(element).isEmpty()) {
            items.add(SearchItem.of(
                    "New",
                    () -> propertyItem.edit(
                            name, getValue(), (draft, list) -> new AssetCreator(draft).addElement(list))));
        }
        if (element instanceof ValueType.Reference(String assets)) {
            AssetReferencePicker.existing(
                            propertyItem,
                            assets,
                            asset -> propertyItem.edit(
                                    name, getValue(), (draft, list) -> draft.append(list, asset.id())))
                    .forEach(item -> items.add(item.withNote("existing")));
        } else if (element.equals(ValueType.Struct.of(Effect.Nested.class))) {
            items.addAll(0, otherEffects(name));
        }
        return items;
    }

    private List<SearchItem> otherEffects(String step) {
        Document document = propertyItem.context().document();
        AssetKey outer = AssetKey.containing(getValue().first().address(), document.project())
                .orElseThrow();
        return document.project().assets().particleEffectDescriptors().stream()
                .map(effect -> AssetKey.effect(effect.id()))
                .filter(effect -> !effect.equals(outer))
                .map(effect -> SearchItem.of(
                        document.titleOf(effect),
                        () -> propertyItem.edit(
                                step,
                                getValue(),
                                (draft, list) -> new HierarchyEdits(draft).addNestedEffect(list, effect))))
                .toList();
    }

    /** The modules that a type holds, looking through references and inline records. */
    private static Optional<ValueType.Family> familyOf(ValueType type) {
        return switch (type) {
            case ValueType.Family family -> Optional.of(family);
            case ValueType.Reference(String list) ->
                familyOf(((ValueType.ListOf) AssetLibrary.field(list).type()).element());
            case ValueType.Struct struct ->
                struct.fields().stream()
                        .filter(Field::isInline)
                        .flatMap(field -> familyOf(field.type()).stream())
                        .findFirst();
            default -> Optional.empty();
        };
    }
}
