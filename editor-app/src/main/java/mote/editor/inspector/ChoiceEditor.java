package mote.editor.inspector;

import java.util.List;
import javafx.scene.layout.Region;
import mote.editor.control.Chooser;
import mote.editor.control.Offer;
import mote.schema.ValueType;
import mote.schema.Words;

/** Picks one of an enum's constants. */
final class ChoiceEditor extends ValueEditor {
    private final Chooser chooser = new Chooser(this::offers);

    ChoiceEditor(Setting setting) {
        super(setting);
    }

    @Override
    public Region getEditor() {
        return chooser;
    }

    @Override
    public void setValue(Bundle values) {
        chooser.show(spell(values.value()), values.isMixed());
    }

    private List<Offer> offers() {
        return ((ValueType.Choice) getValue().type())
                .options().stream()
                        .map(option -> Offer.of(spell(option), () -> setting.setValue(option))
                                .currentIf(option.equals(getValue().value())))
                        .toList();
    }

    private static String spell(Object option) {
        return Words.sentenceCase(ValueType.Choice.spell(option));
    }
}
