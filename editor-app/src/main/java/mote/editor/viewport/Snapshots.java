package mote.editor.viewport;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import mote.editor.command.Command;
import mote.editor.control.Offer;
import mote.editor.playback.Comparison;
import mote.editor.playback.Rival;
import mote.editor.playback.Showing;
import mote.editor.playback.Version;
import mote.editor.studio.Studio;
import mote.project.Project;
import org.jspecify.annotations.Nullable;

/** Named versions of the document, to compare it with or go back to. They last until another project is opened. */
final class Snapshots {
    private final Studio studio;
    private final Map<Rival, Version> taken = new LinkedHashMap<>();

    Snapshots(Studio studio) {
        this.studio = studio;
        Comparison comparison = studio.comparison();
        ObservableValue<Boolean> comparingOne =
                comparison.rival().map(taken::containsKey).orElse(false);
        studio.commands()
                .add(
                        "View/Compare",
                        new Command("Take a snapshot…", this::askName).keys("Shortcut+B"),
                        new Command("Go back to this snapshot", this::restore).when(comparingOne),
                        new Command(
                                        "Delete this snapshot",
                                        () -> delete(Collections.singleton(
                                                comparison.rival().getValue())))
                                .when(comparingOne));
        studio.document().whenOpened(() -> delete(new HashSet<>(taken.keySet())));
    }

    List<Offer> offers() {
        return List.of(Offer.of("Take a snapshot…", this::askName)
                .explained("Keeps the project as it is now, to compare later changes with."));
    }

    private void askName() {
        String usual = "Snapshot " + (taken.size() + 1);
        studio.prompts().askText("Name the snapshot", usual, "Take", name -> take(name.isEmpty() ? usual : name));
    }

    private void take(String name) {
        Version now = new Version(
                studio.document().project(), studio.document().assets().get());
        Rival snapshot = new Rival(name, _ -> now);
        taken.put(snapshot, now);
        studio.comparison().rivals().add(snapshot);
        studio.comparison().compare(snapshot, Showing.DOCUMENT);
    }

    private void restore() {
        Rival snapshot = Objects.requireNonNull(studio.comparison().rival().getValue());
        Project project = Objects.requireNonNull(taken.get(snapshot)).project();
        studio.document().edit("Go back to " + snapshot.name(), draft -> draft.replace(project));
        studio.comparison().show(Showing.DOCUMENT);
    }

    private void delete(Set<@Nullable Rival> snapshots) {
        studio.comparison().rivals().removeAll(snapshots);
        taken.keySet().removeAll(snapshots);
    }
}
