package mote.editor.viewport;

import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.StringProperty;
import mote.asset.Assets;
import mote.editor.command.Command;
import mote.editor.document.Document;
import mote.editor.playback.Comparison;
import mote.editor.playback.Rival;
import mote.editor.playback.Showing;
import mote.editor.playback.Version;
import mote.editor.studio.Chores;
import mote.editor.studio.Studio;
import mote.lowering.Lowered;
import mote.lowering.Lowering;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Records;

/**
 * The rival that plays what an export to Confetti would write. That is worked out in the background, and only while it
 * is being compared with, so the picture follows an edit a moment later.
 */
final class ConfettiView {
    private static final String NAME = "As Confetti plays it";
    private static final String WORKING = "Rewriting the effect for Confetti…";

    private final Document document;
    private final Comparison comparison;
    private final Chores.Latest lane;
    private final StringProperty notice;
    private Rival rival = waiting();
    private boolean wanted;

    ConfettiView(Studio studio) {
        document = studio.document();
        comparison = studio.comparison();
        notice = studio.notice();
        lane = studio.chores().latest("mote-confetti-view");
        comparison.rivals().add(rival);
        studio.commands().add("View/Compare", new Command(NAME, this::toggle).keys("Shift+C"));
        comparison.rival().subscribe(_ -> Platform.runLater(this::follow));
        document.projectProperty().subscribe(_ -> lower());
        document.assets().subscribe(_ -> lower());
    }

    private void toggle() {
        if (rival.equals(comparison.rival().getValue())) {
            comparison.stop();
        } else {
            comparison.compare(rival, Showing.BOTH);
        }
    }

    private void follow() {
        if (wanted != rival.equals(comparison.rival().getValue())) {
            wanted = !wanted;
            lane.drop();
            notice.set(wanted ? WORKING : "");
            lower();
            if (!wanted) {
                become(waiting());
            }
        }
    }

    private void lower() {
        if (!wanted) {
            return;
        }
        Project project = document.project();
        Assets assets = document.assets().get();
        lane.ask(() -> Lowering.toConfetti(document.schema(), project, assets), this::show, failure -> {
            become(waiting());
            notice.set("The effect cannot be rewritten for Confetti: " + Chores.explain(failure));
        });
    }

    private void show(Lowered lowered) {
        become(new Rival(NAME, _ -> new Version(lowered.project(), lowered.assets(), lowered.origins())));
        if (notice.get().equals(WORKING)) {
            notice.set("");
        }
    }

    private void become(Rival next) {
        Rival old = rival;
        rival = next;
        if (!old.equals(next)) {
            comparison.replace(old, next);
        }
    }

    /** An empty stage, as anything else would be taken for the export. */
    private static Rival waiting() {
        return new Rival(
                NAME,
                source -> new Version(
                        Records.with(
                                source.project(),
                                "assets",
                                Records.with(source.project().assets(), Library.EMITTERS, List.of())),
                        source.assets()));
    }
}
