package mote.editor.panel.graph;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import mote.editor.context.EditorContext;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.SearchPopup;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The emitter graph. */
public final class GraphPanel extends BorderPane {
    /** The smallest zoom that the graph opens at. A graph too large for that opens on the selection instead. */
    private static final double MIN_OPENING_ZOOM = 0.6;

    private static final int MAX_DEPTH_CHOICE = 8;

    private final GraphEdits edits;
    private final GraphController controller;
    private final RepaintingCanvas canvas = new RepaintingCanvas(this::paint, "plot");
    private final Label refusal = Widgets.label("", "refusal");

    /** Until the user moves it, the view keeps the nodes framed. */
    private boolean autoFrame = true;

    /** @param enlarge gives the panel more room, or takes it back */
    public GraphPanel(EditorContext context, Runnable enlarge) {
        edits = new GraphEdits(context.document(), context.selection(), refusal::setText);
        controller = new GraphController(context.selection(), edits, refusal::setText, this::showChoices);
        CheckBox allParts = new CheckBox("Show all parts");
        allParts.setFocusTraversable(false);
        allParts.selectedProperty().bindBidirectional(context.settings().flag("graph.allParts", false));
        allParts.selectedProperty().subscribe(all -> {
            edits.showAllParts(all);
            startAutoFrame();
        });
        Widgets.tip(allParts, () -> "Otherwise a force or any other part has a node only if it is shared or unused.");
        setTop(new PanelToolbar(
                Widgets.toolbar(
                        CanvasPanelControls.textButton(
                                Material2AL.ADD, "Emitter", "Add an emitter that nothing starts yet", this::addEmitter),
                        CanvasPanelControls.textButton(
                                Material2AL.ACCOUNT_TREE, "Arrange", "Lay out the nodes automatically", this::arrange)),
                allParts,
                Widgets.toolbar(
                        Widgets.button(
                                Material2AL.CENTER_FOCUS_STRONG,
                                "Frame all  (Home; F for the selection)",
                                this::frameAll),
                        CanvasPanelControls.textButton(
                                Material2MZ.UNFOLD_MORE, "Resize", "Enlarge or restore this panel", enlarge),
                        CanvasPanelControls.help(
                                "Drag from a port: wire it",
                                "Drop a wire on empty space: see what fits",
                                "Click a wire, then Delete: cut it",
                                "Drag on empty space: box-select",
                                "Middle or right drag: pan",
                                "Wheel: zoom",
                                "Esc: cancel a drag"))));
        refusal.visibleProperty().bind(refusal.textProperty().isNotEmpty());
        refusal.setMouseTransparent(true);
        StackPane.setAlignment(refusal, Pos.BOTTOM_CENTER);
        StackPane.setMargin(refusal, new Insets(8));
        setCenter(new StackPane(canvas, refusal));
        getStyleClass().addAll("graph", "canvas-panel");
        listen();
        context.document().whenOpened(this::startAutoFrame);
        context.document().projectProperty().subscribe(_ -> {
            refusal.setText("");
            canvas.repaint();
        });
        context.selection().items().subscribe(_ -> {
            autoFrame |= !canvas.isPressed()
                    && controller.selected().stream()
                            .map(controller.layout()::nodeOf)
                            .noneMatch(this::isOnScreen)
                    && !controller.selected().isEmpty();
            canvas.repaint();
        });
    }

    GraphController controller() {
        return controller;
    }

    private void listen() {
        MouseDragHandler dragHandler = new MouseDragHandler(
                canvas,
                press -> {
                    autoFrame = false;
                    refusal.setText("");
                    PointerState pointer = MouseDragHandler.pointer(press);
                    if (press.getButton() != MouseButton.PRIMARY) {
                        return controller.pan(pointer);
                    }
                    return controller
                            .wireWithNoteAt(pointer)
                            .map(wire -> DragGesture.of(_ -> {}, () -> showChoices(depths(wire), pointer)))
                            .orElseGet(() -> controller.press(pointer));
                },
                canvas::repaint);
        dragHandler.key(controller::deleteSelected, "Delete", "Backspace");
        dragHandler.key(
                () -> controller.select(
                        List.copyOf(controller.layout().graphNodes().keySet())),
                "Shortcut+A");
        dragHandler.key(this::frameAll, "Home");
        dragHandler.key(
                () -> frame(
                        controller.selected().isEmpty()
                                ? controller.layout().graphNodes().values()
                                : controller.selected().stream()
                                        .map(controller.layout()::nodeOf)
                                        .toList()),
                "F");
        dragHandler.setContextMenu(this::menu);
        canvas.heightProperty().subscribe(_ -> startAutoFrame());
        canvas.setOnScroll(wheel -> {
            if (!dragHandler.isDragging()) {
                setView(controller
                        .view()
                        .zoomed(new Point2D(wheel.getX(), wheel.getY()), 1 / MouseDragHandler.zoomOf(wheel)));
            }
        });
        canvas.setOnMouseMoved(move -> {
            PointerState pointer = MouseDragHandler.pointer(move);
            canvas.setCursor(
                    controller.portAt(pointer).isPresent()
                            ? Cursor.CROSSHAIR
                            : controller.wireWithNoteAt(pointer).isPresent() ? Cursor.HAND : Cursor.DEFAULT);
        });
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
                Widgets.item("Frame all", this::frameAll));
    }

    private List<SearchItem> depths(Wire wire) {
        return IntStream.rangeClosed(1, MAX_DEPTH_CHOICE)
                .mapToObj(limit -> SearchItem.of("Depth " + limit, () -> edits.limitDepth(wire, limit))
                        .withNote((limit + 1) + " generations")
                        .currentIf(limit == wire.depthLimit()))
                .toList();
    }

    private void showChoices(List<SearchItem> items, PointerState pointer) {
        Point2D screen = canvas.localToScreen(pointer.at());
        new SearchPopup(items).showAt(canvas, screen.getX(), screen.getY(), 300);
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
        frameAll();
    }

    private void startAutoFrame() {
        autoFrame = true;
        canvas.repaint();
    }

    private void frameAll() {
        frame(controller.layout().graphNodes().values());
    }

    private void frame(Collection<GraphNode> graphNodes) {
        setView(GraphViewTransform.framing(graphNodes, canvas.getWidth(), canvas.getHeight()));
    }

    private void setView(GraphViewTransform view) {
        autoFrame = false;
        controller.setView(view);
        canvas.repaint();
    }

    private boolean isOnScreen(GraphNode graphNode) {
        return canvas.getLayoutBounds()
                .contains(controller
                        .view()
                        .pixelOf(graphNode.corner().add(graphNode.bounds().getWidth() / 2, GraphNode.HEADER)));
    }

    private void paint(CanvasPen pen) {
        if (autoFrame) {
            Collection<GraphNode> graphNodes = controller.layout().graphNodes().values();
            GraphViewTransform whole = GraphViewTransform.framing(graphNodes, canvas.getWidth(), canvas.getHeight());
            controller.setView(
                    whole.zoom() >= MIN_OPENING_ZOOM
                            ? whole
                            : controller.selected().stream()
                                    .map(controller.layout()::nodeOf)
                                    .findFirst()
                                    .or(() -> graphNodes.stream().findFirst())
                                    .map(graphNode -> GraphViewTransform.centeredOn(
                                            graphNode.bounds(),
                                            GraphViewTransform.boundsOf(graphNodes),
                                            0.85,
                                            canvas.getWidth(),
                                            canvas.getHeight()))
                                    .orElse(whole));
        }
        new GraphPainter(pen, controller, canvas.getWidth(), canvas.getHeight()).paint();
    }
}
