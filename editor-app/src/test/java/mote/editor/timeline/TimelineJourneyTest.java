package mote.editor.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.sketch.Drawing;
import mote.emission.SingleBurst;
import mote.project.Library;
import org.junit.jupiter.api.Test;

class TimelineJourneyTest extends Drawing {
    private static final int SMOKE = 1;

    @Test
    void anExplosionIsTimedWithThePlayheadStayingWhereItIs() {
        interact(() -> studio.document().edit("Make an explosion", draft -> {
            draft.set(new AssetKey(Library.PATTERNS, 0), Draft.VALUE, new SingleBurst(40));
            draft.set(new Arrangement(draft).addEmitter(AssetKey.effect(0)).asset(), "name", "Smoke");
        }));
        TimelineDesk desk = panel("Timeline", ".timeline", TimelinePanel.class).desk();
        Node plot = find(".timeline .plot");
        int smoke = onFx(() -> desk.chart().lanes().get(SMOKE).pick().asset().id());
        dragOver(
                plot,
                onFx(() -> new Point2D(desk.chart().time().pixelOf(3), 10)),
                onFx(() -> new Point2D(desk.chart().time().pixelOf(0.5), 10)));
        waitUntil(
                "there is smoke at half a second",
                () -> Math.abs(studio.transport().time().get() - 0.5) < 0.05 && particles(smoke) > 0);
        double playhead = onFx(studio.transport().time()::get);

        dragOver(plot, onBar(desk, 2), onBar(desk, 3));
        expectSteps("Make an explosion", "Move bar");
        dragOver(
                plot,
                onBar(desk, onFx(() -> desk.chart().lanes().get(SMOKE).run().end())),
                onBar(desk, 2.5));
        expectSteps("Make an explosion", "Move bar", "Trim bar");

        Run run = onFx(() -> desk.chart().lanes().get(SMOKE).run());
        assertThat(run.start()).isCloseTo(1, within(0.04));
        assertThat(run.end()).isCloseTo(2.5, within(0.04));
        waitUntil("the flash has gone off, and the smoke has not", () -> particles(0) == 40 && particles(smoke) == 0);
        assertThat(onFx(studio.transport().time()::get)).isEqualTo(playhead);
    }

    private int particles(int emitter) {
        return studio.transport().status().getValue().particles().getOrDefault(emitter, 0);
    }

    private static Point2D onBar(TimelineDesk desk, double seconds) {
        return onFx(() ->
                new Point2D(desk.chart().time().pixelOf(seconds), desk.chart().middleOf(SMOKE)));
    }
}
