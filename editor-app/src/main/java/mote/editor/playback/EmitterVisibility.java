package mote.editor.playback;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import mote.editor.model.document.Document;
import mote.model.project.Asset;
import mote.model.project.Project;

/** Which emitters are drawn. The others are still simulated, so hiding one never changes what the rest do. */
public final class EmitterVisibility {
    private final ObservableSet<Integer> hidden = FXCollections.observableSet(new HashSet<>());
    private final ObservableSet<Integer> soloed = FXCollections.observableSet(new HashSet<>());
    private final ObservableValue<Set<Integer>> undrawn;

    public EmitterVisibility(Document document) {
        undrawn = Bindings.createObjectBinding(
                () -> undrawnIn(document.project()), document.projectProperty(), hidden, soloed);
        document.whenOpened(() -> {
            hidden.clear();
            soloed.clear();
        });
    }

    /** The ids of hidden emitters. */
    public ObservableSet<Integer> hidden() {
        return hidden;
    }

    /** The ids of soloed emitters. While there are any, no other emitter is drawn. */
    public ObservableSet<Integer> soloed() {
        return soloed;
    }

    public ObservableValue<Set<Integer>> undrawn() {
        return undrawn;
    }

    private Set<Integer> undrawnIn(Project project) {
        Set<Integer> all =
                Asset.byId(project.assets().particleEmitterDescriptors()).keySet();
        boolean solo = all.stream().anyMatch(soloed::contains);
        return all.stream()
                .filter(id -> solo ? !soloed.contains(id) : hidden.contains(id))
                .collect(Collectors.toUnmodifiableSet());
    }
}
