package mote.editor.panel.graph;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.StackPane;
import javafx.scene.text.TextAlignment;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.SearchPopup;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The canvas of a graph: its grid, zooming and framing, the keys and menus that all graphs have, and refusals. */
final class NodeCanvas<K> extends StackPane {
    /** Below this zoom the rows' text would be unreadable, and only titles are drawn. */
    static final double MIN_LEGIBLE_ZOOM = 0.5;

    /** The smallest zoom that a graph opens at. One too large for that opens on the selection instead. */
    private static final double MIN_OPENING_ZOOM = 0.6;

    private static final double GRID = 40;

    private final NodeController<K> controller;
    private final Consumer<CanvasPen> painter;
    private final RepaintingCanvas canvas = new RepaintingCanvas(this::paint, "plot");
    private final Label refusal = Widgets.label("", "refusal");
    private final MouseDragHandler dragHandler;

    /** Until the user moves it, the view keeps the nodes framed. */
    private boolean autoFrame = true;

    /** @param press begins a drag with the primary button */
    NodeCanvas(
            NodeController<K> controller,
            Consumer<CanvasPen> painter,
            Function<PointerState, DragGesture> press,
            Function<PointerState, Cursor> cursor) {
        this.controller = controller;
        this.painter = painter;
        refusal.visibleProperty().bind(refusal.textProperty().isNotEmpty());
        refusal.setMouseTransparent(true);
        setAlignment(refusal, Pos.BOTTOM_CENTER);
        setMargin(refusal, new Insets(8));
        getChildren().addAll(canvas, refusal);
        dragHandler = new MouseDragHandler(
                canvas,
                event -> {
                    autoFrame = false;
                    refusal.setText("");
                    PointerState pointer = MouseDragHandler.pointer(event);
                    return event.getButton() == MouseButton.PRIMARY ? press.apply(pointer) : controller.pan(pointer);
                },
                canvas::repaint);
        dragHandler.key(controller::deleteSelected, "Delete", "Backspace");
        dragHandler.key(
                () -> {
                    controller.select(List.copyOf(controller.bounds().keySet()));
                    canvas.repaint();
                },
                "Shortcut+A");
        dragHandler.key(this::frameAll, "Home");
        dragHandler.key(
                () -> frame(
                        controller.selected().isEmpty() ? controller.bounds().values() : selectedBounds()),
                "F");
        canvas.heightProperty().subscribe(_ -> startAutoFrame());
        canvas.setOnScroll(wheel -> {
            if (!dragHandler.isDragging()) {
                setView(controller
                        .view()
                        .zoomed(new Point2D(wheel.getX(), wheel.getY()), 1 / MouseDragHandler.zoomOf(wheel)));
            }
        });
        canvas.setOnMouseMoved(move -> canvas.setCursor(cursor.apply(MouseDragHandler.pointer(move))));
    }

    /** Takes further keys, and the context menu. */
    MouseDragHandler input() {
        return dragHandler;
    }

    /** Returns the buttons that frame, enlarge and explain it. */
    Node viewTools(Runnable enlarge, String... moreHelp) {
        return Widgets.toolbar(
                Widgets.button(
                        Material2AL.CENTER_FOCUS_STRONG, "Frame all  (Home; F for the selection)", this::frameAll),
                CanvasPanelControls.textButton(
                        Material2MZ.UNFOLD_MORE, "Resize", "Enlarge or restore this panel", enlarge),
                CanvasPanelControls.help(Stream.concat(
                                Stream.of(moreHelp),
                                Stream.of(
                                        "Drag from a port: wire it",
                                        "Drop a wire on empty space: see what fits",
                                        "Click a wire, then Delete: cut it",
                                        "Drag on empty space: box-select",
                                        "Middle or right drag: pan",
                                        "Wheel: zoom",
                                        "Esc: cancel a drag"))
                        .toArray(String[]::new)));
    }

    void repaint() {
        canvas.repaint();
    }

    /** Shows why something cannot be done, until the next press or edit. */
    void refuse(String reason) {
        refusal.setText(reason);
    }

    void showChoices(List<SearchItem> items, PointerState pointer) {
        Point2D screen = canvas.localToScreen(pointer.at());
        new SearchPopup(items).showAt(canvas, screen.getX(), screen.getY(), 300);
    }

    void startAutoFrame() {
        autoFrame = true;
        canvas.repaint();
    }

    /** Frames again if no selected node can be seen. */
    void followSelection() {
        autoFrame |= !canvas.isPressed()
                && !controller.selected().isEmpty()
                && selectedBounds().stream().noneMatch(this::isOnScreen);
        canvas.repaint();
    }

    void frameAll() {
        frame(controller.bounds().values());
    }

    /** Draws a node's body, its header in the colour of a style class, and its edge. */
    static void paintFrame(CanvasPen pen, Rectangle2D box, String type, boolean selected) {
        pen.style("node").box(box, 6);
        pen.style("node-header", type).box(box.getMinX(), box.getMinY(), box.getWidth(), GraphNode.HEADER, 6);
        pen.style("node-edge", selected ? "selected" : "").box(box, 6);
    }

    static void paintPill(CanvasPen pen, String text, Point2D center, String type) {
        double half = pen.style("pill-text").widthOf(text) / 2 + 8;
        pen.style("pill", type).box(center.getX() - half, center.getY() - 9, 2 * half, 18, 9);
        pen.style("pill-text").text(text, center.getX(), center.getY(), TextAlignment.CENTER);
    }

    /** Says why a dragged wire cannot end at a position in the graph. */
    void paintRefusal(CanvasPen pen, String reason, Point2D end) {
        if (!reason.isEmpty()) {
            Point2D at = controller.view().pixelOf(end);
            double half = pen.style("pill-text").widthOf(reason) / 2 + 12;
            paintPill(
                    pen,
                    reason,
                    new Point2D(
                            Math.max(half, Math.min(at.getX(), getWidth() - half)),
                            at.getY() + (at.getY() < 40 ? 30 : -24)),
                    "refused");
        }
    }

    /** Returns the part of the graph that can be seen, with a margin. */
    Rectangle2D visibleArea() {
        GraphViewTransform view = controller.view();
        Point2D corner = view.positionAt(Point2D.ZERO);
        return new Rectangle2D(
                corner.getX() - 10, corner.getY() - 10, getWidth() / view.zoom() + 20, getHeight() / view.zoom() + 20);
    }

    private List<Rectangle2D> selectedBounds() {
        return controller.selected().stream().map(controller.bounds()::get).toList();
    }

    private void frame(Collection<Rectangle2D> nodes) {
        setView(GraphViewTransform.framing(nodes, canvas.getWidth(), canvas.getHeight()));
    }

    private void setView(GraphViewTransform view) {
        autoFrame = false;
        controller.setView(view);
        canvas.repaint();
    }

    private boolean isOnScreen(Rectangle2D node) {
        return canvas.getLayoutBounds()
                .contains(controller
                        .view()
                        .pixelOf(new Point2D(node.getMinX() + node.getWidth() / 2, node.getMinY() + GraphNode.HEADER)));
    }

    private void paint(CanvasPen pen) {
        if (autoFrame) {
            Collection<Rectangle2D> nodes = controller.bounds().values();
            GraphViewTransform whole = GraphViewTransform.framing(nodes, canvas.getWidth(), canvas.getHeight());
            controller.setView(
                    whole.zoom() >= MIN_OPENING_ZOOM
                            ? whole
                            : Stream.concat(selectedBounds().stream(), nodes.stream())
                                    .findFirst()
                                    .map(node -> GraphViewTransform.centeredOn(
                                            node,
                                            GraphViewTransform.boundsOf(nodes),
                                            0.85,
                                            canvas.getWidth(),
                                            canvas.getHeight()))
                                    .orElse(whole));
        }
        paintGrid(pen, controller.view());
        painter.accept(pen);
        controller.box().ifPresent(box -> pen.style("marquee").box(box, 0));
    }

    private void paintGrid(CanvasPen pen, GraphViewTransform view) {
        double spacing = GRID * view.zoom() * (view.zoom() < MIN_LEGIBLE_ZOOM ? 4 : 1);
        pen.style("rule", "faint");
        for (double x = view.shift().getX() % spacing; x < canvas.getWidth(); x += spacing) {
            pen.verticalLine(x, 0, canvas.getHeight());
        }
        for (double y = view.shift().getY() % spacing; y < canvas.getHeight(); y += spacing) {
            pen.horizontalLine(y, 0, canvas.getWidth());
        }
    }
}
