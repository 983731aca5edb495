package mote.editor.playback;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import mote.editor.document.Document;
import org.jspecify.annotations.Nullable;

/** What the viewport compares the document with, on the same playhead. None of it is saved or undone. */
public final class Comparison {
    private final ObservableList<Rival> rivals = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable Rival> rival = new SimpleObjectProperty<>();
    private final ObjectProperty<Showing> showing = new SimpleObjectProperty<>(Showing.DOCUMENT);

    public Comparison(Document document) {
        document.whenOpened(this::stop);
        rivals.subscribe(() -> {
            if (!rivals.contains(rival.get())) {
                stop();
            }
        });
    }

    /** What the viewport offers to compare with. Whoever has a rival adds it here. */
    public ObservableList<Rival> rivals() {
        return rivals;
    }

    /** Null while nothing is being compared. */
    public ObservableValue<@Nullable Rival> rival() {
        return rival;
    }

    public ObservableValue<Showing> showing() {
        return showing;
    }

    public void compare(Rival chosen, Showing how) {
        rival.set(chosen);
        showing.set(how);
    }

    /** Puts a newer rival in an older one's place, on show too if that one was. */
    public void replace(Rival old, Rival next) {
        rivals.add(rivals.indexOf(old), next);
        if (old.equals(rival.get())) {
            rival.set(next);
        }
        rivals.remove(old);
    }

    /** Does nothing while nothing is being compared. */
    public void show(Showing how) {
        if (rival.get() != null) {
            showing.set(how);
        }
    }

    /** From one of the two to the other. */
    public void flip() {
        show(showing.get() == Showing.RIVAL ? Showing.DOCUMENT : Showing.RIVAL);
    }

    public void stop() {
        showing.set(Showing.DOCUMENT);
        rival.set(null);
    }
}
