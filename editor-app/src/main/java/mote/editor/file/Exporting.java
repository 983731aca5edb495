package mote.editor.file;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import mote.disk.InputFiles;
import mote.editor.command.Command;
import mote.editor.control.Prompts;
import mote.editor.document.Document;
import mote.editor.document.Origin;
import mote.editor.edit.Dialects;
import mote.editor.problem.ProblemsPanel;
import mote.editor.studio.Chores;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Studio;
import mote.interop.export.Exporter;
import mote.json.Address;
import mote.problem.Player;
import mote.project.Project;
import org.jspecify.annotations.Nullable;

/** Writes the effect for a game, once the designer has seen what that game's runtime would make of it. */
public final class Exporting {
    private final Studio studio;
    private final Document document;
    private final Chores.Latest checks;
    private final Repeating repeating;
    private @Nullable ExportOrder last;
    /** The errors that the designer has exported despite, and is not asked about again. */
    private Set<String> accepted = Set.of();

    public Exporting(Studio studio, Repeating repeating) {
        this.studio = studio;
        this.repeating = repeating;
        document = studio.document();
        checks = studio.chores().latest("mote-export-checks");
        document.whenOpened(() -> {
            accepted = Set.of();
            last = null;
            projectFile()
                    .flatMap(file -> ExportOrder.recall(studio.settings(), file))
                    .ifPresent(this::remember);
        });
        document.whenSaved(() -> Optional.ofNullable(last).ifPresent(order -> {
            remember(order);
            if (order.onSave()) {
                write(order, () -> {});
            }
        }));
        repeating.offer(Repeating.Kind.EXPORT, this::repeat);
        studio.commands()
                .add(
                        "File",
                        new Command("Export for Confetti…", () -> ask(Player.CONFETTI)).keys("Shortcut+Shift+E"),
                        new Command("Export for Mote…", () -> ask(Player.MOTE)));
    }

    /** The first export is for the player that the project, or else its emitters, were made for. */
    private void repeat() {
        if (last == null) {
            ask(
                    Dialects.of(document.project()).mote()
                            ? document.project().target().player()
                            : Player.CONFETTI);
        } else {
            write(last, () -> {});
        }
    }

    private void ask(Player player) {
        ExportForm form = new ExportForm(player, document.project().target(), last);
        ObjectProperty<@Nullable Review> seen = new SimpleObjectProperty<>();
        Button export = studio.prompts()
                .ask(
                        "Export for " + ProblemsPanel.spell(player),
                        form,
                        new Prompts.Answer(
                                "Export…",
                                () -> chooseFile(player).ifPresent(file -> {
                                    accepted =
                                            Objects.requireNonNull(seen.get()).errors();
                                    write(form.order(file), () -> repeating.prefer(Repeating.Kind.EXPORT));
                                })),
                        Prompts.Answer.CANCEL)
                .getFirst();
        export.disableProperty()
                .bind(seen.map(review -> review == null || !review.isComplete()).orElse(true));
        form.flareIsOff().subscribe(off -> {
            document.edit(
                    off ? "Export without flare" : "Export for flare",
                    draft -> draft.set(Address.parse("target/flareIsOff"), off));
            checks.ask(
                    review(player),
                    review -> {
                        form.show(review);
                        seen.set(review);
                        if (review.isComplete() && !review.errors().isEmpty()) {
                            export.setText("Export anyway…");
                            export.getStyleClass().remove(Styles.ACCENT);
                            export.getStyleClass().add(Styles.DANGER);
                        }
                    },
                    form::showFailure);
        });
    }

    private Optional<Path> chooseFile(Player player) {
        Origin origin = document.origin().getValue();

        Path beside = Objects.requireNonNullElse(origin.file(), origin.folder().resolve(origin.title()));
        Path suggestion = last != null && last.player() == player
                ? last.file()
                : beside.resolveSibling(origin.stem() + "." + player.name().toLowerCase(Locale.ROOT) + ".json");
        return studio.files().toWrite("Export for " + ProblemsPanel.spell(player), FileDialogs.Kind.JSON, suggestion);
    }

    /** Without a question, unless errors have crept in. It is one chore, so that quitting after a save waits for it. */
    private void write(ExportOrder order, Runnable then) {
        Callable<Review> reviewing = review(order.player());
        Set<String> allowed = accepted;
        Path source = document.sourceFile();
        Origin origin = document.origin().getValue();
        studio.chores()
                .run(
                        "Exporting " + order.file().getFileName(),
                        () -> {
                            Review review = reviewing.call();
                            return review.isComplete() && allowed.containsAll(review.errors())
                                    ? new Exporter(
                                                    review.shipment(),
                                                    studio.host().newAssetLoader(),
                                                    new InputFiles(
                                                            source,
                                                            review.shipment().sourceFiles()))
                                            .export(order.file(), order.assetPrefix())
                                    : List.of();
                        },
                        written -> {
                            studio.notice().set(written.isEmpty() ? "Not exported" : "Exported " + order.file());
                            // Another project may have been opened meanwhile.
                            if (origin.equals(document.origin().getValue())) {
                                if (!written.isEmpty()) {
                                    remember(order);

                                    then.run();
                                } else if (!studio.prompts().isVisible()) {
                                    ask(order.player());
                                }
                            }
                        },
                        failure -> studio.prompts()
                                .tell(
                                        "Cannot export " + order.file().getFileName(),
                                        "Nothing was exported. " + order.file() + ": " + Chores.explain(failure)
                                                + "."));
    }

    /** Of the project as it is now. */
    private Callable<Review> review(Player player) {
        Project project = document.project();
        Path folder = document.origin().getValue().folder();
        return () -> Review.of(studio.host(), player, project, folder);
    }

    private void remember(ExportOrder order) {
        last = order;
        repeating.aim(Repeating.Kind.EXPORT, order.file());
        projectFile().ifPresent(file -> order.remember(studio.settings(), file));
    }

    private Optional<Path> projectFile() {
        return Optional.ofNullable(document.origin().getValue().file());
    }
}
