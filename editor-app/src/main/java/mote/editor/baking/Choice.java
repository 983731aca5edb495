package mote.editor.baking;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.editor.control.Chooser;
import mote.editor.control.Offer;

/** One of a few things, which their {@code toString} names. */
final class Choice<T> implements Entry {
    private final List<T> all;
    private final ObjectProperty<T> chosen;
    private final Chooser chooser;

    /** The first is chosen. */
    Choice(List<T> all) {
        this.all = all;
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

    @Override
    public Chooser control() {
        return chooser;
    }

    @Override
    public String text() {
        return get().toString();
    }

    @Override
    public void restore(String text) {
        all.stream().filter(each -> each.toString().equals(text)).forEach(chosen::set);
    }
}
