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

/** What an export to Confetti would approximate or drop, for as long as that is what the project is made for. */
public final class ExportLossTracker {
    private final Document document;
    private final BackgroundTasks.Latest lane;
    private final ObjectProperty<List<FeatureOutcome>> outcomes = new SimpleObjectProperty<>(List.of());

    ExportLossTracker(Document document, BackgroundTasks tasks) {
        this.document = document;
        lane = tasks.latest("mote-losses");
        document.history().subscribe((_, _) -> Platform.runLater(this::judge));
        document.assets().subscribe((_, _) -> Platform.runLater(this::judge));
        document.whenOpened(() -> outcomes.set(List.of()));
    }

    /** They follow an edit a moment later. */
    public ObservableValue<List<FeatureOutcome>> outcomes() {
        return outcomes;
    }

    private void judge() {
        Project project = document.project();
        LoadedAssets assets = document.assets().get();
        if (project.target().player() == TargetRuntime.CONFETTI) {
            lane.ask(
                    () -> ConfettiLowering.verdictsOn(document.schema(), project, assets).stream()
                            .filter(FeatureOutcome::isLoss)
                            .toList(),
                    outcomes::set);
        } else {
            lane.drop();
            outcomes.set(List.of());
        }
    }
}
