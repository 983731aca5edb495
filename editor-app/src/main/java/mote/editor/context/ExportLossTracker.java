package mote.editor.context;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.base.problem.TargetRuntime;
import mote.editor.model.document.Document;
import mote.interop.confetti.ConfettiLowering;
import mote.interop.confetti.report.FeatureOutcome;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;

/** Tracks what an export to Confetti would approximate or drop, while Confetti is the project's target runtime. */
public final class ExportLossTracker {
    private final Document document;
    private final BackgroundTasks.LatestOnly checks;
    private final ObjectProperty<List<FeatureOutcome>> outcomes = new SimpleObjectProperty<>(List.of());

    ExportLossTracker(Document document, BackgroundTasks tasks) {
        this.document = document;
        checks = tasks.latestOnly("mote-losses");
        document.history().subscribe((_, _) -> Platform.runLater(this::refresh));
        document.assets().subscribe((_, _) -> Platform.runLater(this::refresh));
        document.whenOpened(() -> outcomes.set(List.of()));
    }

    /** The losses. They are computed in the background, shortly after an edit. */
    public ObservableValue<List<FeatureOutcome>> outcomes() {
        return outcomes;
    }

    private void refresh() {
        Project project = document.project();
        LoadedAssets assets = document.assets().get();
        if (project.target().player() == TargetRuntime.CONFETTI) {
            checks.submit(
                    () -> ConfettiLowering.outcomesOf(document.schema(), project, assets).stream()
                            .filter(FeatureOutcome::isLoss)
                            .toList(),
                    outcomes::set);
        } else {
            checks.cancel();
            outcomes.set(List.of());
        }
    }
}
