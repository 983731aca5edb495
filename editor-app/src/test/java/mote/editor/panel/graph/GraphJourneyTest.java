package mote.editor.panel.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.canvas.CanvasPanelFixture;
import mote.model.project.AssetLibrary;
import mote.module.emission.SingleBurst;
import mote.module.generator.Constant;
import org.junit.jupiter.api.Test;

class GraphJourneyTest extends CanvasPanelFixture {
    @Test
    void threeGenerationsOfFireworksAreWired() {
        AssetKey rocket = AssetKey.emitter(0);
        interact(() -> context.document().edit("Fire three rockets", draft -> {
            draft.set(new AssetKey(AssetLibrary.PATTERNS, 0), ProjectDraft.VALUE, new SingleBurst(3));
            draft.set(new AssetKey(AssetLibrary.SPAWNERS, 0), "lifetimeAttributeGenerator", new Constant<>(0.5f));
        }));
        GraphController controller = panel("Graph", ".graph", GraphPanel.class).controller();
        Node plot = find(".graph .plot");
        dragOver(plot, new Point2D(8, 8), new Point2D(14, 14));
        interact(() -> controller.setView(new GraphViewTransform(new Point2D(-100, 90), 0.6)));

        AssetKey shell = wireNewEmitter(controller, plot, rocket);
        AssetKey crackle = wireNewEmitter(controller, plot, shell);

        expectSteps("Fire three rockets", "Add emitter", "Add emitter");
        List<Integer> generations = new ArrayList<>();
        for (double time = 0.25; time < 3 && !generations.contains(crackle.id()); time += 0.2) {
            seek(time);
            onFx(() -> context.playback().status().getValue().particles()).forEach((emitter, count) -> {
                if (count > 0 && !generations.contains(emitter)) {
                    generations.add(emitter);
                }
            });
        }
        assertThat(generations).containsExactly(rocket.id(), shell.id(), crackle.id());
    }

    private AssetKey wireNewEmitter(GraphController controller, Node plot, AssetKey parent) {
        Point2D onDeath = onFx(() -> controller
                .view()
                .pixelOf(controller
                        .layout()
                        .pointOf(controller.layout().nodeOf(parent).outputs().get(1))));
        dragOver(plot, onDeath, onDeath.add(45, -25));
        int before = onFx(() -> controller.layout().graphNodes().size());
        choose("New emitter");
        waitUntil("there is a new node", () -> controller.layout().graphNodes().size() > before);
        return onFx(() -> context.selection().assets().getFirst());
    }
}
