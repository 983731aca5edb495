package mote.editor.action.file;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.editor.context.BackgroundTasks;
import mote.editor.panel.problem.ProblemList;
import mote.editor.panel.problem.ProblemRow;
import mote.editor.panel.problem.ProblemsPanel;
import mote.editor.ui.control.Widgets;
import mote.model.project.ExportTarget;
import org.jspecify.annotations.Nullable;

/** The content of the export dialog: its options, and what the target runtime would make of the project. */
final class ExportForm extends VBox {
    private final TargetRuntime runtime;
    private final TextField prefix = new TextField();
    private final CheckBox onSave = new CheckBox("Export again whenever the project is saved");
    private final CheckBox flareIsOff = new CheckBox("The game disables its lens flare, so light may add up to white");
    private final ProblemList problemList = new ProblemList(_ -> {});
    private final Label summary = Widgets.label(" ", "muted");

    ExportForm(TargetRuntime runtime, ExportTarget target, @Nullable ExportRequest previous) {
        this.runtime = runtime;
        getStyleClass().addAll("form", "export");
        prefix.setText(previous == null ? "" : previous.assetPrefix());
        prefix.setPromptText("None: paths start beside the exported file");
        HBox.setHgrow(prefix, Priority.ALWAYS);
        Label caption = Widgets.label("Asset path prefix");
        Widgets.tip(
                caption,
                () -> "Put before the path of each image and model, for a game that runs from another folder. For"
                        + " example: res/effects");
        onSave.setId("export-on-save");
        onSave.setSelected(previous != null && previous.onSave());
        flareIsOff.setSelected(target.flareIsOff());
        Widgets.show(flareIsOff, runtime == TargetRuntime.CONFETTI);
        problemList.setPrefHeight(runtime == TargetRuntime.CONFETTI ? 400 : 180);
        problemList.setPlaceholder(Widgets.label("Checking…", "muted"));
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Widgets.styled(new HBox(caption, prefix), "form-line"),
                        flareIsOff,
                        onSave,
                        problemList,
                        summary);
    }

    ObservableValue<Boolean> flareIsOff() {
        return flareIsOff.selectedProperty();
    }

    void show(ExportReview review) {
        problemList.show(review.problems());
        problemList.setPlaceholder(
                Widgets.label("No problems: " + ProblemsPanel.labelOf(runtime) + " can play this effect.", "muted"));
        summary.setText(review.summary());
    }

    void showFailure(Exception failure) {
        problemList.show(List.of(new ProblemRow(
                Severity.ERROR, "", "The effect could not be played: " + BackgroundTasks.describe(failure), null)));
    }

    ExportRequest request(Path file) {
        return new ExportRequest(runtime, prefix.getText().strip(), file, onSave.isSelected());
    }
}
