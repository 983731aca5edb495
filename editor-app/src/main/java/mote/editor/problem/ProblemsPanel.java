package mote.editor.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import mote.asset.Assets;
import mote.editor.control.Chooser;
import mote.editor.control.Offer;
import mote.editor.control.Widgets;
import mote.editor.document.Document;
import mote.editor.edit.Dialects;
import mote.editor.playback.Status;
import mote.editor.studio.Chores;
import mote.editor.studio.Studio;
import mote.json.Address;
import mote.lowering.verdict.Verdict;
import mote.problem.Player;
import mote.problem.Severity;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.ValueType;
import mote.schema.Words;
import mote.validation.Validator;
import org.kordamp.ikonli.material2.Material2MZ;

/** Checks the project after every edit, and lists what it finds. A click on a line goes to the property. */
public final class ProblemsPanel extends BorderPane {
    private final Studio studio;
    private final Chores.Latest checks;
    private final ObservableValue<Player> player;
    private final ObjectProperty<List<Finding>> checked = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<Finding>> problems = new SimpleObjectProperty<>(List.of());
    private final ObservableValue<List<String>> whilePlaying;
    private final FindingList list;

    public ProblemsPanel(Studio studio) {
        this.studio = studio;
        checks = studio.chores().latest("mote-checks");
        player = studio.document()
                .projectProperty()
                .map(project -> project.target().player());
        list = new FindingList(studio.selection()::reveal);
        list.setPlaceholder(Widgets.label("No problems", "muted"));
        Chooser chooser = new Chooser(() -> Arrays.stream(Player.values())
                .map(each -> Offer.of(spell(each), () -> makeFor(each)).currentIf(each == player.getValue()))
                .toList());
        chooser.setPrefWidth(96);
        setTop(Widgets.styled(new HBox(Widgets.label("Made for", "muted"), chooser), "header"));
        setCenter(list);

        whilePlaying = studio.transport().status().map(Status::warnings);
        whilePlaying.subscribe(_ -> list());
        checked.subscribe(_ -> list());
        studio.losses().verdicts().subscribe(_ -> list());
        studio.document().origin().subscribe(_ -> list());
        player.subscribe(now -> {
            chooser.show(spell(now));
            check();
        });
        studio.document().history().subscribe(_ -> Platform.runLater(this::check));
        studio.document().assets().subscribe(_ -> check());
    }

    public static String spell(Player player) {
        return Words.sentenceCase(ValueType.Choice.spell(player));
    }

    /** A button for the status bar that says how many there are, and is hidden while there are none. */
    public Button summary(Runnable comeForward) {
        Button summary =
                Widgets.styled(Widgets.button(Material2MZ.WARNING, "Show the problems", comeForward), "summary");
        summary.setMinWidth(USE_PREF_SIZE);
        problems.subscribe(all -> {
            summary.setVisible(!all.isEmpty());
            summary.setText(all.size() + (all.size() == 1 ? " problem" : " problems"));
            Widgets.mark(summary, "error", all.stream().anyMatch(Finding::isError));
        });
        return summary;
    }

    private void makeFor(Player chosen) {
        studio.document().edit("Make for " + spell(chosen), draft -> draft.set(Address.parse("target/player"), chosen));
    }

    private void check() {
        Document document = studio.document();
        Project project = document.project();
        Node root = document.root();
        Assets assets = document.assets().get();
        // Confetti is given mote emitters only as rewritten, so what it would make of them as they are does not matter.
        Player target = Dialects.of(project).mote() ? Player.MOTE : player.getValue();
        checks.ask(
                () -> Finding.of(new Validator(document.schema()).check(project, assets), target, root), checked::set);
    }

    private void list() {
        List<Finding> all = new ArrayList<>(checked.get());

        Stream.concat(studio.host().failures().stream(), whilePlaying.getValue().stream())
                .map(warning -> new Finding(Severity.WARNING, "Preview", warning, null))
                .forEach(all::add);
        studio.document().origin().getValue().warnings().stream()
                .map(Finding::of)
                .forEach(all::add);
        List<Finding> losses =
                Finding.ofLosses(Verdict.lossesAmong(studio.losses().verdicts().getValue()));
        losses.stream().filter(Finding::isError).forEach(all::add);
        // Nearly every effect has approximations, so they are listed last and not counted as problems.
        problems.set(List.copyOf(all));
        losses.stream().filter(loss -> !loss.isError()).forEach(all::add);
        list.show(all);
    }
}
