package mote.editor.baking;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.editor.control.Chooser;
import mote.editor.control.Offer;

/** One of a few things, which their {@code toString} names. */
final class Choice<T> {
    private final ObjectProperty<T> chosen;
    private final Chooser chooser;

    /** The first is chosen. */
    Choice(List<T> all) {
        chosen = new SimpleObjectProperty<>(all.getFirst());
        chooser = new Chooser(() -> all.stream()
                .map(each -> Offer.of(each.toString(), () -> chosen.set(each)).currentIf(each.equals(chosen.get())))
                .toList());
        chosen.subscribe(now -> chooser.show(now.toString()));
    }

    T get() {
        return chosen.get();
    }

    ObservableValue<T> value() {
        return chosen;
    }

    Chooser control() {
        return chooser;
    }
}
