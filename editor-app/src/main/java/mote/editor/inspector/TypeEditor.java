package mote.editor.inspector;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.layout.Region;
import mote.editor.control.Chooser;
import mote.editor.control.Offer;
import mote.editor.edit.Additions;
import mote.editor.edit.Titles;
import mote.schema.Node;
import mote.schema.ValueType;
import mote.schema.Variant;

/** Picks a module's type. */
final class TypeEditor extends ValueEditor {
    private final Chooser chooser;

    TypeEditor(Setting setting) {
        super(setting);
        chooser = new Chooser(() -> offers(setting, setting.values()));
    }

    /** The types that a module can be changed to. */
    static List<Offer> offers(Setting setting, Bundle module) {
        return variants(setting, (ValueType.Family) module.type()).stream()
                .map(variant -> Offer.of(
                                variant.label(),
                                () -> setting.edit(
                                        "Change " + setting.subject() + " to "
                                                + variant.label().toLowerCase(Locale.ROOT),
                                        module,
                                        (draft, address) -> new Additions(draft).switchType(address, variant)))
                        .explained(variant.help())
                        .currentIf(module.first().variant().equals(Optional.of(variant))))
                .toList();
    }

    static List<Variant> variants(Setting setting, ValueType.Family family) {
        return setting.studio().document().schema().variants(family).stream()
                .filter(setting.dialects()::has)
                .toList();
    }

    @Override
    public Region getEditor() {
        return chooser;
    }

    @Override
    public void setValue(Bundle values) {
        chooser.show(Titles.ofModule(values.first()), values.differsIn(Node::variant));
    }

    @Override
    public boolean showsUnit() {
        return true;
    }
}
