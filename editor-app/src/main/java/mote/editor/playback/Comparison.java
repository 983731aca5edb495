package mote.editor.playback;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import mote.editor.model.document.Document;
import org.jspecify.annotations.Nullable;

/** What the viewport compares the document with, on the same playhead. None of it is saved or undone. */
public final class Comparison {
    private final ObservableList<ComparisonSource> comparisonSources = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable ComparisonSource> rival = new SimpleObjectProperty<>();
    private final ObjectProperty<ComparisonMode> mode = new SimpleObjectProperty<>(ComparisonMode.DOCUMENT);

    public Comparison(Document document) {
        document.whenOpened(this::stop);
        comparisonSources.subscribe(() -> {
            if (!comparisonSources.contains(rival.get())) {
                stop();
            }
        });
    }

    /** What the viewport offers to compare with. Whoever has a rival adds it here. */
    public ObservableList<ComparisonSource> comparisonSources() {
        return comparisonSources;
    }

    /** Null while nothing is being compared. */
    public ObservableValue<@Nullable ComparisonSource> rival() {
        return rival;
    }

    public ObservableValue<ComparisonMode> mode() {
        return mode;
    }

    public void compare(ComparisonSource chosen, ComparisonMode how) {
        rival.set(chosen);
        mode.set(how);
    }

    /** Puts a newer rival in an older one's place, on show too if that one was. */
    public void replace(ComparisonSource old, ComparisonSource next) {
        comparisonSources.add(comparisonSources.indexOf(old), next);
        if (old.equals(rival.get())) {
            rival.set(next);
        }
        comparisonSources.remove(old);
    }

    /** Does nothing while nothing is being compared. */
    public void show(ComparisonMode how) {
        if (rival.get() != null) {
            mode.set(how);
        }
    }

    /** From one of the two to the other. */
    public void flip() {
        show(mode.get() == ComparisonMode.RIVAL ? ComparisonMode.DOCUMENT : ComparisonMode.RIVAL);
    }

    public void stop() {
        mode.set(ComparisonMode.DOCUMENT);
        rival.set(null);
    }
}
