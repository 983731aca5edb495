package mote.editor.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.sketch.Drawing;
import mote.emission.SingleBurst;
import mote.generator.Constant;
import mote.project.Library;
import org.junit.jupiter.api.Test;

class GraphJourneyTest extends Drawing {
    @Test
    void threeGenerationsOfFireworksAreWired() {
        AssetKey rocket = AssetKey.emitter(0);
        interact(() -> studio.document().edit("Fire three rockets", draft -> {
            draft.set(new AssetKey(Library.PATTERNS, 0), Draft.VALUE, new SingleBurst(3));
            draft.set(new AssetKey(Library.SPAWNERS, 0), "lifetimeAttributeGenerator", new Constant<>(0.5f));
        }));
        GraphDesk desk = panel("Graph", ".graph", GraphPanel.class).desk();
        Node plot = find(".graph .plot");
        dragOver(plot, new Point2D(8, 8), new Point2D(14, 14));
        interact(() -> desk.look(new View(new Point2D(150, 90), 0.6)));

        AssetKey shell = wireNewEmitter(desk, plot, rocket);
        AssetKey crackle = wireNewEmitter(desk, plot, shell);

        expectSteps("Fire three rockets", "Add emitter", "Add emitter");
        List<Integer> generations = new ArrayList<>();
        for (double time = 0.25; time < 3 && !generations.contains(crackle.id()); time += 0.2) {
            seek(time);
            onFx(() -> studio.transport().status().getValue().particles()).forEach((emitter, count) -> {
                if (count > 0 && !generations.contains(emitter)) {
                    generations.add(emitter);
                }
            });
        }
        assertThat(generations).containsExactly(rocket.id(), shell.id(), crackle.id());
    }

    private AssetKey wireNewEmitter(GraphDesk desk, Node plot, AssetKey parent) {
        Point2D onDeath = onFx(() -> desk.view()
                .pixelOf(desk.board()
                        .pointOf(desk.board().cardOf(parent).outputs().get(1))));
        dragOver(plot, onDeath, onDeath.add(45, -25));
        int before = onFx(() -> desk.board().cards().size());
        choose("New emitter");
        waitUntil("there is a new card", () -> desk.board().cards().size() > before);
        return onFx(() -> studio.selection().assets().getFirst());
    }
}
