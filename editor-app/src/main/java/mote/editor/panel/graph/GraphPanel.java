package mote.editor.panel.graph;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import mote.editor.context.EditorContext;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.material2.Material2AL;

/** The emitter graph. */
public final class GraphPanel extends BorderPane {

    private static final int MAX_DEPTH_CHOICE = 8;

    private final GraphEdits edits;
    private final GraphController controller;
    private final NodeCanvas<AssetKey> canvas;

    /** @param enlarge gives the panel more room, or takes it back */
    public GraphPanel(EditorContext context, Runnable enlarge) {
        edits = new GraphEdits(context.document(), context.selection(), this::refuse);
        controller = new GraphController(context.selection(), edits, this::refuse, this::showChoices);
        canvas = new NodeCanvas<>(controller, this::paint, this::press, this::cursorAt);
        canvas.input().setContextMenu(this::menu);
        CheckBox allParts = new CheckBox("Show all parts");
        allParts.setFocusTraversable(false);
        allParts.selectedProperty().bindBidirectional(context.settings().flag("graph.allParts", false));
        allParts.selectedProperty().subscribe(all -> {
            edits.showAllParts(all);
            canvas.startAutoFrame();
        });
        Widgets.tip(allParts, () -> "Otherwise a force or any other part has a node only if it is shared or unused.");
        setTop(new PanelToolbar(
                Widgets.toolbar(
                        CanvasPanelControls.textButton(
                                Material2AL.ADD, "Emitter", "Add an emitter that nothing starts yet", this::addEmitter),
                        CanvasPanelControls.textButton(
                                Material2AL.ACCOUNT_TREE, "Arrange", "Lay out the nodes automatically", this::arrange)),
                allParts,
                canvas.viewTools(enlarge)));
        setCenter(canvas);
        getStyleClass().addAll("graph", "canvas-panel");
        context.document().whenOpened(canvas::startAutoFrame);
        context.document().projectProperty().subscribe(_ -> {
            canvas.refuse("");
            canvas.repaint();
        });
        context.selection().items().subscribe(_ -> canvas.followSelection());
    }

    GraphController controller() {
        return controller;
    }

    private DragGesture press(PointerState pointer) {
        return controller
                .wireWithNoteAt(pointer)
                .map(wire -> DragGesture.of(_ -> {}, () -> showChoices(depths(wire), pointer)))
                .orElseGet(() -> controller.press(pointer));
    }

    private Cursor cursorAt(PointerState pointer) {
        return controller.portAt(pointer).isPresent()
                ? Cursor.CROSSHAIR
                : controller.wireWithNoteAt(pointer).isPresent() ? Cursor.HAND : Cursor.DEFAULT;
    }

    private List<MenuItem> menu(PointerState pointer) {
        Optional<GraphNode> graphNode = controller.nodeAt(pointer);
        Optional<Wire> wire = controller.wireAt(pointer);
        if (graphNode.isPresent()) {
            if (!controller.selected().contains(graphNode.get().asset())) {
                controller.select(List.of(graphNode.get().asset()));
            }
            return List.of(Widgets.item("Delete", () -> edits.delete(controller.selected())));
        } else if (wire.isPresent()) {
            return List.of(Widgets.item("Cut the wire", () -> edits.cut(wire.get())));
        }
        return List.of(
                Widgets.item(
                        "Add an emitter here",
                        () -> edits.addEmitter(controller.view().positionAt(pointer.at()))),
                Widgets.item("Arrange", this::arrange),
                Widgets.item("Frame all", canvas::frameAll));
    }

    private List<SearchItem> depths(Wire wire) {
        return IntStream.rangeClosed(1, MAX_DEPTH_CHOICE)
                .mapToObj(limit -> SearchItem.of("Depth " + limit, () -> edits.limitDepth(wire, limit))
                        .withNote((limit + 1) + " generations")
                        .currentIf(limit == wire.depthLimit()))
                .toList();
    }

    private void showChoices(List<SearchItem> items, PointerState pointer) {
        canvas.showChoices(items, pointer);
    }

    private void refuse(String reason) {
        canvas.refuse(reason);
    }

    private void addEmitter() {
        GraphNode template = new GraphNode(
                AssetKey.emitter(0),
                controller.view().positionAt(new Point2D(canvas.getWidth() * 0.6, canvas.getHeight() / 3)),
                List.of(),
                List.of());
        edits.addEmitter(AutoLayout.clearOf(controller.layout().graphNodes().values(), template)
                .plug());
    }

    private void arrange() {
        edits.arrange();
        canvas.frameAll();
    }

    private void paint(CanvasPen pen) {
        new GraphPainter(pen, controller, canvas).paint();
    }
}
