package mote.editor.file;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mote.asset.Assets;
import mote.editor.command.Command;
import mote.editor.control.Prompts;
import mote.editor.control.Widgets;
import mote.editor.document.Document;
import mote.editor.document.Origin;
import mote.editor.edit.Dialects;
import mote.editor.problem.Finding;
import mote.editor.problem.FindingList;
import mote.editor.problem.ProblemsPanel;
import mote.editor.studio.Chores;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Studio;
import mote.export.Exporter;
import mote.export.Shipment;
import mote.host.Host;
import mote.problem.Player;
import mote.problem.Severity;
import mote.project.Project;
import mote.schema.Node;
import org.jspecify.annotations.Nullable;

/** Writes the effect for a game, once the designer has seen what that game's runtime would make of it. */
public final class Exporting {
    private final Studio studio;
    private final Document document;
    private final Chores.Latest checks;
    private final ObjectProperty<@Nullable Order> last = new SimpleObjectProperty<>();

    private record Order(Player player, String assetPrefix, Path file) {}

    public Exporting(Studio studio) {
        this.studio = studio;
        document = studio.document();
        checks = studio.chores().latest("mote-export-checks");
        document.whenOpened(() -> last.set(null));
        studio.commands()
                .add(
                        "File",
                        new Command("Export…", this::repeat)
                                .keys("Shortcut+E")
                                .titled(last.map(order -> "Export "
                                                + Objects.requireNonNull(order)
                                                        .file()
                                                        .getFileName() + " again")
                                        .orElse("Export…")),
                        new Command("Export for Confetti…", () -> review(Player.CONFETTI)).keys("Shortcut+Shift+E"),
                        new Command("Export for Mote…", () -> review(Player.MOTE)));
    }

    private void review(Player player) {
        FindingList findings = new FindingList(_ -> {});
        findings.setPrefHeight(180);
        findings.setPlaceholder(Widgets.label("Checking…", "muted"));
        Order previous = last.get();
        TextField prefix = new TextField(previous == null ? "" : previous.assetPrefix());
        prefix.setPromptText("None: paths start beside the exported file");
        HBox.setHgrow(prefix, Priority.ALWAYS);
        Label caption = Widgets.label("Asset path prefix");
        Widgets.tip(
                caption,
                () -> "Put before the path of each image and model, for a game that runs from another folder. For"
                        + " example: res/effects");
        Label verdict = Widgets.label(" ", "muted");
        VBox form = Widgets.styled(
                new VBox(Widgets.styled(new HBox(caption, prefix), "form-line"), findings, verdict), "form");
        Button export = studio.prompts()
                .ask(
                        "Export for " + ProblemsPanel.spell(player),
                        form,
                        new Prompts.Answer(
                                "Export…",
                                () -> chooseFile(player, prefix.getText().strip())),
                        Prompts.Answer.CANCEL)
                .getFirst();
        export.setDisable(true);
        check(player, found -> {
            boolean errors = found.stream().anyMatch(Finding::isError);
            findings.getItems().setAll(found);
            findings.setPlaceholder(
                    Widgets.label("No problems: " + ProblemsPanel.spell(player) + " can play this effect.", "muted"));
            verdict.setText(
                    errors
                            ? "With these errors a game may refuse the effect, or crash."
                            : "Images and models are copied to a folder beside the file.");
            export.setDisable(false);
            if (errors) {
                export.setText("Export anyway…");
                export.getStyleClass().remove(Styles.ACCENT);
                export.getStyleClass().add(Styles.DANGER);
            }
        });
    }

    /**
     * Without a question, unless errors have crept in. The first export is for the player that the emitters were made
     * for.
     */
    private void repeat() {
        Order order = last.get();
        if (order == null) {
            review(Dialects.of(document.project()).mote() ? Player.MOTE : Player.CONFETTI);
            return;
        }
        studio.notice().set("Checking…");
        check(order.player(), found -> {
            if (found.stream().anyMatch(Finding::isError)) {
                studio.notice().set("Not exported");
                review(order.player());
            } else if (order.equals(last.get())) {
                write(order);
            }
        });
    }

    private void check(Player player, Consumer<List<Finding>> then) {
        Project project = document.project();
        Assets assets = document.assets().get();
        Node root = document.root();
        checks.ask(
                () -> Finding.of(
                        Shipment.of(document.schema(), player, project, assets).problems(), player, root),
                then,
                failure -> then.accept(
                        List.of(new Finding(Severity.ERROR, "", "The effect could not be played: " + failure, null))));
    }

    private void chooseFile(Player player, String assetPrefix) {
        Origin origin = document.origin().getValue();
        Order previous = last.get();
        Path beside = Objects.requireNonNullElse(origin.file(), origin.folder().resolve(origin.title()));
        Path suggestion = previous != null && previous.player() == player
                ? previous.file()
                : beside.resolveSibling(origin.stem() + "." + player.name().toLowerCase(Locale.ROOT) + ".json");
        studio.files()
                .toWrite("Export for " + ProblemsPanel.spell(player), FileDialogs.Kind.JSON, suggestion)
                .ifPresent(file -> write(new Order(player, assetPrefix, file)));
    }

    private void write(Order order) {
        Project project = document.project();
        Path folder = document.origin().getValue().folder();
        Host host = studio.host();
        studio.chores()
                .run(
                        "Exporting " + order.file().getFileName(),
                        () -> new Exporter(host.codec())
                                .export(
                                        Shipment.of(
                                                host.schema(),
                                                order.player(),
                                                project,
                                                host.newAssetLoader().load(project, folder)),
                                        order.file(),
                                        order.assetPrefix()),
                        _ -> {
                            last.set(order);
                            studio.notice().set("Exported " + order.file());
                        },
                        failure -> studio.prompts()
                                .tell(
                                        "Cannot export " + order.file().getFileName(),
                                        "Writing " + order.file() + " failed: " + Chores.explain(failure) + "."));
    }
}
