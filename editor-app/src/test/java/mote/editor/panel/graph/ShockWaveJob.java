package mote.editor.panel.graph;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.panel.graph.MaterialNodeView.Port;
import mote.editor.ui.canvas.CanvasPanelFixture;
import mote.model.project.AssetLibrary;
import mote.module.emission.SingleBurst;
import mote.module.generator.Constant;
import mote.spi.Vec3;

/** Builds the manual's shock wave in the real window, on one large sprite. */
public abstract class ShockWaveJob extends CanvasPanelFixture {
    private MaterialController controller;
    private Node plot;

    protected void makeShockWave() {
        interact(() -> context.document().edit("One large sprite", draft -> {
            AssetKey spawner = new AssetKey(AssetLibrary.SPAWNERS, 0);
            draft.set(new AssetKey(AssetLibrary.PATTERNS, 0), ProjectDraft.VALUE, new SingleBurst(1));
            draft.set(spawner, "lifetimeAttributeGenerator", new Constant<>(1f));
            draft.set(spawner, "scaleAttributeGenerator", new Constant<>(new Vec3(3, 3, 3)));
            draft.set(spawner, "linearVelocityAttributeGenerator", new Constant<>(Vec3.ZERO));
            draft.set(AssetKey.effect(0), "emitterSpawnContexts/0/initialMotionState/position", new Vec3(0, 1.4f, 0));
            draft.set(AssetKey.emitter(0), "forceFieldIds", List.of());
            draft.set(AssetKey.emitter(0), "visualBehaviorIds", List.of());
        }));
        controller = panel("Material", ".material-graph", MaterialPanel.class).controller();
        plot = find(".material-graph .plot");
        click("Create a graph");
        click("Resize");
        dragOver(plot, new Point2D(8, 8), new Point2D(14, 14));
        push(KeyCode.SHORTCUT, KeyCode.A).type(KeyCode.DELETE);

        addFrom("Output", "opacity", "Multiply");
        addFrom("Multiply", "a", "Circle");
        enter("Node/Outline", "0.3");
        addFrom("Multiply", "b", "Dissolve");
        wire("Dissolve", "Glow", "Output", "emission");
        addFrom("Dissolve", "value", "Noise");
        enter(onFx(() -> numberFields("Node/Cells").get(0)), "14");
        addFrom("Noise", "uv", "Polar");
    }

    protected void wire(String from, String output, String to, String input) {
        dragOver(plot, pixelOf(port(from, output, true)), pixelOf(port(to, input, false)));
    }

    /** Drags a wire from an input to the empty corner, and searches for a node. */
    private void addFrom(String node, String input, String added) {
        int before = onFx(() -> controller.bounds().size());
        dragOver(plot, pixelOf(port(node, input, false)), new Point2D(10, 10));
        search(added);
        waitUntil("it is added", () -> controller.bounds().size() > before);
        click("Arrange");
    }

    private Point2D pixelOf(Port port) {
        return onFx(() -> controller.view().pixelOf(controller.pointOf(port)));
    }

    private Port port(String title, String name, boolean isOutput) {
        return onFx(() -> controller.checked().graph().nodes().stream()
                .filter(entry -> MaterialNodeView.titleOf(entry.node()).equals(title))
                .map(entry -> new Port(entry.id(), name, isOutput))
                .findFirst()
                .orElseThrow());
    }
}
