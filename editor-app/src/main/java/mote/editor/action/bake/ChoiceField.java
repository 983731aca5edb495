package mote.editor.action.bake;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;

/** A drop-down form field whose options are labelled by their {@code toString}. */
final class ChoiceField<T> implements FormField {
    private final List<T> all;
    private final ObjectProperty<T> chosen;
    private final DropDown dropDown;

    /** The first option is selected at first. */
    ChoiceField(List<T> all) {
        this.all = all;
        chosen = new SimpleObjectProperty<>(all.getFirst());
        dropDown = new DropDown(() -> all.stream()
                .map(each ->
                        SearchItem.of(each.toString(), () -> chosen.set(each)).currentIf(each.equals(chosen.get())))
                .toList());
        chosen.subscribe(now -> dropDown.show(now.toString()));
    }

    List<T> all() {
        return all;
    }

    T get() {
        return chosen.get();
    }

    void set(T option) {
        chosen.set(option);
    }

    ObservableValue<T> value() {
        return chosen;
    }

    @Override
    public DropDown control() {
        return dropDown;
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
