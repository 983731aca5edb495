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
import mote.editor.context.BackgroundTasks;
import mote.editor.panel.problem.ProblemList;
import mote.editor.panel.problem.ProblemRow;
import mote.editor.panel.problem.ProblemsPanel;
import mote.editor.ui.control.Widgets;
import mote.interop.export.ExportFormat;
import mote.model.project.ExportTarget;
import org.jspecify.annotations.Nullable;

/** The content of the export dialog: its options, and what the target runtime would make of the project. */
final class ExportForm extends VBox {
    private final ExportFormat format;
    private final TextField prefix = new TextField();
    private final CheckBox onSave = new CheckBox("Export again whenever the project is saved");
    private final CheckBox flareIsOff = new CheckBox("The game disables its lens flare, so light may add up to white");
    private final ProblemList problemList = new ProblemList(_ -> {});
    private final Label summary = Widgets.label(" ", "muted");

    ExportForm(ExportFormat format, ExportTarget target, @Nullable ExportRequest previous) {
        this.format = format;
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
        Widgets.show(flareIsOff, format == ExportFormat.CONFETTI);
        problemList.setPrefHeight(format == ExportFormat.CONFETTI ? 400 : 180);
        problemList.setPlaceholder(Widgets.label("Checking…", "muted"));
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        HBox prefixLine = Widgets.styled(new HBox(caption, prefix), "form-line");
        Widgets.show(prefixLine, format != ExportFormat.HTML);
        getChildren().addAll(prefixLine, flareIsOff, onSave, problemList, summary);
    }

    ObservableValue<Boolean> flareIsOff() {
        return flareIsOff.selectedProperty();
    }

    void show(ExportReview review) {
        problemList.show(review.problems());
        String player = format == ExportFormat.HTML ? "a browser" : ProblemsPanel.labelOf(format.runtime());
        problemList.setPlaceholder(Widgets.label("No problems: " + player + " can play this effect.", "muted"));
        summary.setText(review.summary(format));
    }

    void showFailure(Exception failure) {
        problemList.show(List.of(new ProblemRow(
                Severity.ERROR, "", "The effect could not be played: " + BackgroundTasks.describe(failure), null)));
    }

    ExportRequest request(Path file) {
        return new ExportRequest(format, prefix.getText().strip(), file, onSave.isSelected());
    }
}
