package mote.editor.playback;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import mote.editor.model.document.Document;
import org.jspecify.annotations.Nullable;

/** What the viewport compares the document with, at the same playhead time. It is not saved and not undoable. */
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

    /** The sources that the viewport offers for comparison. Other classes add theirs here. */
    public ObservableList<ComparisonSource> comparisonSources() {
        return comparisonSources;
    }

    /** The source being compared; null if there is none. */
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

    /** Replaces a source with a newer one, which becomes active if the old one was. */
    public void replace(ComparisonSource old, ComparisonSource next) {
        comparisonSources.add(comparisonSources.indexOf(old), next);
        if (old.equals(rival.get())) {
            rival.set(next);
        }
        comparisonSources.remove(old);
    }

    /** Sets the mode. It does nothing while no comparison is active. */
    public void show(ComparisonMode how) {
        if (rival.get() != null) {
            mode.set(how);
        }
    }

    /** Switches between the document and the compared source. */
    public void flip() {
        show(mode.get() == ComparisonMode.RIVAL ? ComparisonMode.DOCUMENT : ComparisonMode.RIVAL);
    }

    public void stop() {
        mode.set(ComparisonMode.DOCUMENT);
        rival.set(null);
    }
}
