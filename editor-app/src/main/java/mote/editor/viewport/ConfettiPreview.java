package mote.editor.viewport;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.StringProperty;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.playback.ComparisonMode;
import mote.editor.playback.ComparisonSource;
import mote.editor.playback.ComparisonState;
import mote.editor.playback.PlayableProject;
import mote.editor.ui.command.Command;
import mote.interop.confetti.ConfettiLowering;
import mote.interop.confetti.LoweredProject;
import mote.kernel.schema.RecordCopies;
import mote.model.asset.LoadedAssets;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;

/**
 * The comparison source that plays what an export to Confetti would write. It is computed in the background, and only
 * while it is active, so it updates shortly after an edit.
 */
final class ConfettiPreview {
    private static final String NAME = "As Confetti plays it";
    private static final String WORKING = "Converting the effect for Confetti…";

    private final Document document;
    private final ComparisonState comparison;
    private final BackgroundTasks.LatestOnly exports;
    private final StringProperty notice;
    private ComparisonSource comparisonSource = waiting();
    private boolean active;

    ConfettiPreview(EditorContext context) {
        document = context.document();
        comparison = context.comparison();
        notice = context.notice();
        exports = context.tasks().latestOnly("mote-confetti-view");
        comparison.comparisonSources().add(comparisonSource);
        context.commands()
                .add(
                        "View/Compare",
                        new Command(NAME, this::toggle)
                                .keys("Shift+C")
                                .shownWhen(document.projectProperty().map(DialectPropertyFilter::involvesConfetti)));
        comparison.activeSource().subscribe(_ -> Platform.runLater(this::updateActive));
        document.projectProperty().subscribe(_ -> lower());
        document.assets().subscribe(_ -> lower());
    }

    private void toggle() {
        if (comparisonSource.equals(comparison.activeSource().getValue())) {
            comparison.stop();
        } else {
            comparison.compare(comparisonSource, ComparisonMode.BOTH);
        }
    }

    private void updateActive() {
        if (active != comparisonSource.equals(comparison.activeSource().getValue())) {
            active = !active;
            exports.cancel();
            notice.set(active ? WORKING : "");
            lower();
            if (!active) {
                setSource(waiting());
            }
        }
    }

    private void lower() {
        if (!active) {
            return;
        }
        Project project = document.project();
        LoadedAssets assets = document.assets().get();
        exports.submit(() -> ConfettiLowering.toConfetti(document.schema(), project, assets), this::show, failure -> {
            setSource(waiting());
            notice.set("The effect cannot be converted for Confetti: " + BackgroundTasks.describe(failure));
        });
    }

    private void show(LoweredProject lowered) {
        setSource(new ComparisonSource(
                NAME, _ -> new PlayableProject(lowered.project(), lowered.assets(), lowered.origins())));
        if (notice.get().equals(WORKING)) {
            notice.set("");
        }
    }

    private void setSource(ComparisonSource next) {
        ComparisonSource old = comparisonSource;
        comparisonSource = next;
        if (!old.equals(next)) {
            comparison.replace(old, next);
        }
    }

    /** A project with no emitters, shown while waiting, since anything else would be mistaken for the export. */
    private static ComparisonSource waiting() {
        return new ComparisonSource(
                NAME,
                source -> new PlayableProject(
                        RecordCopies.with(
                                source.project(),
                                "assets",
                                RecordCopies.with(source.project().assets(), AssetLibrary.EMITTERS, List.of())),
                        source.assets()));
    }
}
