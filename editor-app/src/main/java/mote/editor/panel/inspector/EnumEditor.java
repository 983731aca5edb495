package mote.editor.panel.inspector;

import java.util.List;
import javafx.scene.layout.Region;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.ValueType;

/** Picks one of an enum's constants. */
final class EnumEditor extends ValueEditor {
    private final DropDown dropDown = new DropDown(this::items);

    EnumEditor(PropertyItem item) {
        super(item);
    }

    @Override
    public Region getEditor() {
        return dropDown;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        dropDown.show(labelOf(values.value()), values.isMixed());
    }

    private List<SearchItem> items() {
        return ((ValueType.Choice) getValue().type())
                .options().stream()
                        .map(option -> SearchItem.of(labelOf(option), () -> propertyItem.setValue(option))
                                .currentIf(option.equals(getValue().value())))
                        .toList();
    }

    static String labelOf(Object option) {
        return IdentifierFormatter.sentenceCase(ValueType.Choice.nameOf(option));
    }
}
