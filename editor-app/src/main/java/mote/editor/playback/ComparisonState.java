package mote.editor.playback;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import mote.editor.model.document.Document;
import org.jspecify.annotations.Nullable;

/** What the viewport compares the document with, at the same playhead time. It is not saved and not undoable. */
public final class ComparisonState {
    private final ObservableList<ComparisonSource> comparisonSources = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable ComparisonSource> activeSource = new SimpleObjectProperty<>();
    private final ObjectProperty<ComparisonMode> mode = new SimpleObjectProperty<>(ComparisonMode.DOCUMENT);

    public ComparisonState(Document document) {
        document.whenOpened(this::stop);
        comparisonSources.subscribe(() -> {
            if (!comparisonSources.contains(activeSource.get())) {
                stop();
            }
        });
    }

    /** The sources that the viewport offers for comparison. Other classes add theirs here. */
    public ObservableList<ComparisonSource> comparisonSources() {
        return comparisonSources;
    }

    /** The source being compared; null if there is none. */
    public ObservableValue<@Nullable ComparisonSource> activeSource() {
        return activeSource;
    }

    public ObservableValue<ComparisonMode> mode() {
        return mode;
    }

    public void compare(ComparisonSource chosen, ComparisonMode newMode) {
        activeSource.set(chosen);
        mode.set(newMode);
    }

    /** Replaces a source with a newer one, which becomes active if the old one was. */
    public void replace(ComparisonSource old, ComparisonSource next) {
        comparisonSources.add(comparisonSources.indexOf(old), next);
        if (old.equals(activeSource.get())) {
            activeSource.set(next);
        }
        comparisonSources.remove(old);
    }

    /** Sets the mode. It does nothing while no comparison is active. */
    public void setMode(ComparisonMode newMode) {
        if (activeSource.get() != null) {
            mode.set(newMode);
        }
    }

    /** Switches between the document and the compared source. */
    public void toggle() {
        setMode(mode.get() == ComparisonMode.COMPARED ? ComparisonMode.DOCUMENT : ComparisonMode.COMPARED);
    }

    public void stop() {
        mode.set(ComparisonMode.DOCUMENT);
        activeSource.set(null);
    }
}
