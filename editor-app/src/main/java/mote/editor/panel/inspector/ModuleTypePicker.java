package mote.editor.panel.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.layout.Region;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.DisplayNames;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;

/** Picks a module's type. */
final class ModuleTypePicker extends ValueEditor {
    private final DropDown dropDown;

    ModuleTypePicker(PropertyItem item) {
        super(item);
        dropDown = new DropDown(() -> items(item, item.values()));
    }

    /** The types that a module can be changed to. */
    static List<SearchItem> items(PropertyItem item, MultiSelectionValue module) {
        return variants(item, (ValueType.Family) module.type()).stream()
                .map(variant -> SearchItem.of(
                                variant.label(),
                                () -> item.edit(
                                        "Change " + item.undoName() + " to "
                                                + variant.label().toLowerCase(Locale.ROOT),
                                        module,
                                        (draft, address) -> new AssetCreator(draft).switchType(address, variant)))
                        .withHelp(variant.help())
                        .currentIf(module.first().variant().equals(Optional.of(variant))))
                .toList();
    }

    static List<ModuleVariant> variants(PropertyItem item, ValueType.Family family) {
        return item.context().document().schema().variants(family).stream()
                .filter(item.dialects()::has)
                .toList();
    }

    @Override
    public Region getEditor() {
        return dropDown;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        dropDown.show(DisplayNames.ofModule(values.first()), values.differsIn(Node::variant));
    }

    @Override
    public boolean showsUnit() {
        return true;
    }
}
