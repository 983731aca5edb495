package mote.editor.studio;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.asset.Assets;
import mote.editor.document.Document;
import mote.lowering.Lowering;
import mote.lowering.verdict.Verdict;
import mote.problem.Player;
import mote.project.Project;

/** What an export to Confetti would approximate or drop, for as long as that is what the project is made for. */
public final class Losses {
    private final Document document;
    private final Chores.Latest lane;
    private final ObjectProperty<List<Verdict>> verdicts = new SimpleObjectProperty<>(List.of());

    Losses(Document document, Chores chores) {
        this.document = document;
        lane = chores.latest("mote-losses");
        document.history().subscribe((_, _) -> Platform.runLater(this::judge));
        document.assets().subscribe((_, _) -> Platform.runLater(this::judge));
        document.whenOpened(() -> verdicts.set(List.of()));
    }

    /** They follow an edit a moment later. */
    public ObservableValue<List<Verdict>> verdicts() {
        return verdicts;
    }

    private void judge() {
        Project project = document.project();
        Assets assets = document.assets().get();
        if (project.target().player() == Player.CONFETTI) {
            lane.ask(
                    () -> Lowering.verdictsOn(document.schema(), project, assets).stream()
                            .filter(Verdict::isLoss)
                            .toList(),
                    verdicts::set);
        } else {
            lane.drop();
            verdicts.set(List.of());
        }
    }
}
