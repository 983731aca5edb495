package mote.editor.panel.timeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.canvas.CanvasPanelFixture;
import mote.model.project.AssetLibrary;
import mote.module.emission.SingleBurst;
import org.junit.jupiter.api.Test;

class TimelineJourneyTest extends CanvasPanelFixture {
    private static final int SMOKE = 1;

    @Test
    void anExplosionIsTimedWithThePlayheadStayingWhereItIs() {
        interact(() -> context.document().edit("Make an explosion", draft -> {
            draft.set(new AssetKey(AssetLibrary.PATTERNS, 0), ProjectDraft.VALUE, new SingleBurst(40));
            draft.set(new HierarchyEdits(draft).addEmitter(AssetKey.effect(0)).asset(), "name", "Smoke");
        }));
        TimelineController controller =
                panel("Timeline", ".timeline", TimelinePanel.class).controller();
        Node plot = find(".timeline .plot");
        int smoke = onFx(() ->
                controller.layout().emitterRows().get(SMOKE).item().asset().id());
        dragOver(
                plot,
                onFx(() -> new Point2D(controller.layout().time().pixelOf(3), 10)),
                onFx(() -> new Point2D(controller.layout().time().pixelOf(0.5), 10)));
        waitUntil(
                "there is smoke at half a second",
                () -> Math.abs(context.playback().time().get() - 0.5) < 0.05 && particles(smoke) > 0);
        double playhead = onFx(context.playback().time()::get);

        dragOver(plot, onBar(controller, 2), onBar(controller, 3));
        expectSteps("Make an explosion", "Move bar");
        dragOver(
                plot,
                onBar(
                        controller,
                        onFx(() -> controller
                                .layout()
                                .emitterRows()
                                .get(SMOKE)
                                .span()
                                .end())),
                onBar(controller, 2.5));
        expectSteps("Make an explosion", "Move bar", "Trim bar");

        LaunchTimeSpan span =
                onFx(() -> controller.layout().emitterRows().get(SMOKE).span());
        assertThat(span.start()).isCloseTo(1, within(0.04));
        assertThat(span.end()).isCloseTo(2.5, within(0.04));
        waitUntil("the flash has gone off, and the smoke has not", () -> particles(0) == 40 && particles(smoke) == 0);
        assertThat(onFx(context.playback().time()::get)).isEqualTo(playhead);
    }

    private int particles(int emitter) {
        return context.playback().status().getValue().particles().getOrDefault(emitter, 0);
    }

    private static Point2D onBar(TimelineController controller, double seconds) {
        return onFx(() -> new Point2D(
                controller.layout().time().pixelOf(seconds), controller.layout().middleOf(SMOKE)));
    }
}
