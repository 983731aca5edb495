package mote.editor.file;

import java.nio.file.Path;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mote.editor.control.Widgets;
import mote.editor.problem.Finding;
import mote.editor.problem.FindingList;
import mote.editor.problem.ProblemsPanel;
import mote.editor.studio.Chores;
import mote.problem.Player;
import mote.problem.Severity;
import mote.project.Target;
import org.jspecify.annotations.Nullable;

/** The content of the export dialog: its options, and what the player would make of the project. */
final class ExportForm extends VBox {
    private final Player player;
    private final TextField prefix = new TextField();
    private final CheckBox onSave = new CheckBox("Export again whenever the project is saved");
    private final CheckBox flareIsOff =
            new CheckBox("The game switches its lens flare off, so light may add up to white");
    private final FindingList findings = new FindingList(_ -> {});
    private final Label summary = Widgets.label(" ", "muted");

    ExportForm(Player player, Target target, @Nullable ExportOrder previous) {
        this.player = player;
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
        Widgets.show(flareIsOff, player == Player.CONFETTI);
        findings.setPrefHeight(player == Player.CONFETTI ? 400 : 180);
        findings.setPlaceholder(Widgets.label("Checking…", "muted"));
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(Widgets.styled(new HBox(caption, prefix), "form-line"), flareIsOff, onSave, findings, summary);
    }

    ObservableValue<Boolean> flareIsOff() {
        return flareIsOff.selectedProperty();
    }

    void show(Review review) {
        findings.show(review.findings());
        findings.setPlaceholder(
                Widgets.label("No problems: " + ProblemsPanel.spell(player) + " can play this effect.", "muted"));
        summary.setText(review.summary());
    }

    void showFailure(Exception failure) {
        findings.show(List.of(
                new Finding(Severity.ERROR, "", "The effect could not be played: " + Chores.explain(failure), null)));
    }

    ExportOrder order(Path file) {
        return new ExportOrder(player, prefix.getText().strip(), file, onSave.isSelected());
    }
}
