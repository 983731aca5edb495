package mote.editor.viewport;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import mote.editor.context.EditorContext;
import mote.editor.playback.ComparisonMode;
import mote.editor.playback.ComparisonSource;
import mote.editor.playback.ComparisonState;
import mote.editor.playback.PlayableProject;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.SearchItem;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** Named versions of the document, to compare it with or go back to. They last until another project is opened. */
final class ProjectSnapshots {
    private final EditorContext context;
    private final Map<ComparisonSource, PlayableProject> taken = new LinkedHashMap<>();

    ProjectSnapshots(EditorContext context) {
        this.context = context;
        ComparisonState comparison = context.comparison();
        ObservableValue<Boolean> comparingOne =
                comparison.activeSource().map(taken::containsKey).orElse(false);
        context.commands()
                .add(
                        "View/Compare",
                        new Command("Take a snapshot…", this::askName).keys("Shortcut+B"),
                        new Command("Restore this snapshot", this::restore).enabledWhen(comparingOne),
                        new Command(
                                        "Delete this snapshot",
                                        () -> delete(Collections.singleton(
                                                comparison.activeSource().getValue())))
                                .enabledWhen(comparingOne));
        context.document().whenOpened(() -> delete(new HashSet<>(taken.keySet())));
    }

    List<SearchItem> items() {
        return List.of(SearchItem.of("Take a snapshot…", this::askName)
                .withHelp("Keeps the project as it is now, to compare later changes with."));
    }

    private void askName() {
        String defaultName = "Snapshot " + (taken.size() + 1);
        context.prompts()
                .askText("Name the snapshot", defaultName, "Take", name -> take(name.isEmpty() ? defaultName : name));
    }

    private void take(String name) {
        PlayableProject now = new PlayableProject(
                context.document().project(), context.document().assets().get());
        ComparisonSource snapshot = new ComparisonSource(name, _ -> now);
        taken.put(snapshot, now);
        context.comparison().comparisonSources().add(snapshot);
        context.comparison().compare(snapshot, ComparisonMode.DOCUMENT);
    }

    private void restore() {
        ComparisonSource snapshot =
                Objects.requireNonNull(context.comparison().activeSource().getValue());
        Project project = Objects.requireNonNull(taken.get(snapshot)).project();
        context.document().edit("Restore " + snapshot.name(), draft -> draft.replace(project));
        context.comparison().setMode(ComparisonMode.DOCUMENT);
    }

    private void delete(Set<@Nullable ComparisonSource> snapshots) {
        context.comparison().comparisonSources().removeAll(snapshots);
        taken.keySet().removeAll(snapshots);
    }
}
