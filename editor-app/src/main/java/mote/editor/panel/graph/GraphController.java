package mote.editor.panel.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.SelectedItem;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.control.SearchItem;
import org.jspecify.annotations.Nullable;

/** The graph's state and gestures: its view transform, the selection, and what the mouse does. */
final class GraphController {
    /** A press within this many pixels of a port, or of a wire, hits it. */
    private static final double PORT_HIT_RADIUS = 10;

    private static final double WIRE_HIT_RADIUS = 5;

    private final Selection selection;
    private final GraphEdits edits;
    private final Consumer<String> refuse;
    private final BiConsumer<List<SearchItem>, PointerState> showChoices;
    private GraphViewTransform view = new GraphViewTransform(Point2D.ZERO, 1);
    private @Nullable GraphLayout moving;
    private @Nullable Wire selectedWire;
    private @Nullable Rectangle2D box;
    private @Nullable List<AssetKey> boxSelection;
    private @Nullable PendingWire pendingWire;

    /** One end of a wire: a socket of an asset, or if that is null the asset's own plug. */
    record Port(AssetKey asset, @Nullable Socket socket) {
        Point2D on(GraphLayout layout) {
            return socket == null ? layout.nodeOf(asset).plug() : layout.pointOf(socket);
        }

        /** Whether wires leave it to the right. */
        boolean facesRight() {
            return socket == null ? !asset.isEmitter() : socket.startsEmitters();
        }
    }

    /** A wire that is being dragged. The refusal is why it cannot end where it is; empty if it can. */
    record PendingWire(Port from, Point2D end, String refusal) {}

    /** What dropping a wire would do: one action, a choice of several, or nothing for a given reason. */
    private record Outcome(List<SearchItem> items, String refusal) {}

    GraphController(
            Selection selection,
            GraphEdits edits,
            Consumer<String> refuse,
            BiConsumer<List<SearchItem>, PointerState> showChoices) {
        this.selection = selection;
        this.edits = edits;
        this.refuse = refuse;
        this.showChoices = showChoices;
    }

    GraphLayout layout() {
        return moving == null ? edits.layout() : moving;
    }

    GraphViewTransform view() {
        return view;
    }

    void setView(GraphViewTransform next) {
        view = next;
    }

    List<AssetKey> selected() {
        return boxSelection != null
                ? boxSelection
                : selection.items().getValue().stream()
                        .filter(item -> !item.isCarrier())
                        .map(SelectedItem::asset)
                        .distinct()
                        .filter(layout().graphNodes()::containsKey)
                        .toList();
    }

    Optional<Wire> selectedWire() {
        return Optional.ofNullable(selectedWire).filter(layout().wires()::contains);
    }

    Optional<Rectangle2D> box() {
        return Optional.ofNullable(box);
    }

    Optional<PendingWire> pendingWire() {
        return Optional.ofNullable(pendingWire);
    }

    Optional<Port> portAt(PointerState pointer) {
        Optional<GraphNode> front = nodeAt(pointer);
        return PointerState.nearest(
                layout().graphNodes().values().stream()
                        .filter(graphNode -> front.isEmpty() || front.get().equals(graphNode))
                        .flatMap(GraphController::portsOf),
                port -> view.pixelOf(port.on(layout())).distance(pointer.at()),
                PORT_HIT_RADIUS * Math.clamp(view.zoom(), 0.5, 1.5));
    }

    /** The frontmost node under the pointer, which is the last to be painted. */
    Optional<GraphNode> nodeAt(PointerState pointer) {
        return nodesBackToFront().reversed().stream()
                .filter(graphNode -> graphNode.bounds().contains(view.positionAt(pointer.at())))
                .findFirst();
    }

    List<GraphNode> nodesBackToFront() {
        List<AssetKey> selected = selected();
        return layout().graphNodes().values().stream()
                .sorted(Comparator.comparing(graphNode -> selected.contains(graphNode.asset())))
                .toList();
    }

    Optional<Wire> wireAt(PointerState pointer) {
        Point2D position = view.positionAt(pointer.at());
        return PointerState.nearest(
                        layout().wires().stream(),
                        wire -> PointerState.at(position).distanceTo(layout().routeOf(wire)) * view.zoom(),
                        WIRE_HIT_RADIUS)
                .or(() -> wireWithNoteAt(pointer));
    }

    /** The wire whose note is under the pointer. */
    Optional<Wire> wireWithNoteAt(PointerState pointer) {
        return layout().wires().stream()
                .filter(wire -> !wire.note().isEmpty())
                .filter(wire -> {
                    Point2D off = view.positionAt(pointer.at()).subtract(layout().middleOf(wire));
                    return Math.abs(off.getX()) < 56 && Math.abs(off.getY()) < 9;
                })
                .findFirst();
    }

    static Stream<Port> portsOf(GraphNode graphNode) {
        return Stream.concat(
                graphNode.asset().isEffect() ? Stream.empty() : Stream.of(new Port(graphNode.asset(), null)),
                graphNode.sockets().map(socket -> new Port(graphNode.asset(), socket)));
    }

    /** Whether a wire from one port may end at another. */
    boolean fits(Port from, Port to) {
        return !outcome(from, to).items().isEmpty();
    }

    DragGesture press(PointerState press) {
        selectedWire = null;
        return portAt(press)
                .map(this::dragWire)
                .or(() -> nodeAt(press).map(graphNode -> move(graphNode.asset(), press)))
                .orElseGet(() -> {
                    selectedWire = wireAt(press).orElse(null);
                    return selectedWire == null ? boxSelect(press) : DragGesture.NONE;
                });
    }

    DragGesture pan(PointerState press) {
        GraphViewTransform start = view;
        return pointer -> view = start.panned(pointer.at().subtract(press.at()));
    }

    void deleteSelected() {
        selectedWire().ifPresentOrElse(edits::cut, () -> edits.delete(selected()));
        selectedWire = null;
    }

    void select(List<AssetKey> assets) {
        selection.select(assets.stream().map(SelectedItem::of).toList());
    }

    private DragGesture move(AssetKey asset, PointerState press) {
        List<AssetKey> selected = new ArrayList<>(selected());
        if (press.shift()) {
            var _ = selected.remove(asset) || selected.add(asset);
            select(selected);
            return DragGesture.NONE;
        } else if (!selected.contains(asset)) {
            select(List.of(asset));
        }
        GraphLayout start = layout();
        List<AssetKey> moved = selected();
        return DragGesture.of(
                        pointer -> {
                            Point2D by = view.positionAt(pointer.at()).subtract(view.positionAt(press.at()));
                            moving = start.moved(moved, new Point2D(Math.rint(by.getX()), Math.rint(by.getY())));
                        },
                        () -> {
                            if (moving != null) {
                                edits.savePositions(moved.size() == 1 ? "Move node" : "Move nodes", moving);
                            } else {
                                select(List.of(asset));
                            }
                        })
                .followedBy(() -> moving = null);
    }

    /** The selection changes only at the end, because the inspector follows it. */
    private DragGesture boxSelect(PointerState press) {
        List<AssetKey> kept = press.shift() ? selected() : List.of();
        return DragGesture.of(
                        pointer -> {
                            box = press.boxTo(pointer);
                            Rectangle2D around = PointerState.at(view.positionAt(press.at()))
                                    .boxTo(PointerState.at(view.positionAt(pointer.at())));
                            boxSelection = Stream.concat(
                                            kept.stream(),
                                            layout().graphNodes().values().stream()
                                                    .filter(graphNode ->
                                                            graphNode.bounds().intersects(around))
                                                    .map(GraphNode::asset))
                                    .distinct()
                                    .toList();
                        },
                        () -> select(boxSelection == null ? kept : boxSelection))
                .followedBy(() -> {
                    box = null;
                    boxSelection = null;
                });
    }

    private DragGesture dragWire(Port from) {
        return DragGesture.of(
                        pointer -> pendingWire = new PendingWire(
                                from,
                                view.positionAt(pointer.at()),
                                outcome(from, pointer).map(Outcome::refusal).orElse("")),
                        () -> {
                            if (pendingWire != null) {
                                drop(from, PointerState.at(view.pixelOf(pendingWire.end())));
                            }
                        })
                .followedBy(() -> pendingWire = null);
    }

    private void drop(Port from, PointerState pointer) {
        Optional<Outcome> landed = outcome(from, pointer);
        Outcome outcome = landed.orElseGet(() -> onBackground(from, view.positionAt(pointer.at())));
        if (!outcome.refusal().isEmpty()) {
            refuse.accept(outcome.refusal());
        } else if (landed.isPresent() && outcome.items().size() == 1) {
            outcome.items().getFirst().action().run();
        } else if (!outcome.items().isEmpty()) {
            showChoices.accept(outcome.items(), pointer);
        }
    }

    private Outcome onBackground(Port from, Point2D position) {
        GraphModel model = layout().model();
        Socket socket = from.socket();
        if (socket == null) {
            List<SearchItem> items = edits.choicesFor(
                    from.asset(),
                    layout().graphNodes().keySet().stream().flatMap(asset -> model.socketsOf(asset).stream()));
            return new Outcome(
                    items,
                    items.isEmpty() ? "Nothing else here can take " + WireEdits.quoted(model, from.asset()) + "." : "");
        }
        return WireEdits.refusal(model, socket)
                .map(reason -> new Outcome(List.of(), reason))
                .orElseGet(() -> new Outcome(edits.choicesFor(socket, position), ""));
    }

    /**
     * What dropping at the pointer would do; empty over the background. A node's body stands for whichever port fits.
     */
    private Optional<Outcome> outcome(Port from, PointerState pointer) {
        return portAt(pointer)
                .map(port -> outcome(from, port))
                .or(() -> nodeAt(pointer).map(graphNode -> onNode(from, graphNode.asset())));
    }

    private Outcome outcome(Port from, Port to) {
        Socket socket = from.socket() == null ? to.socket() : from.socket();
        if (from.equals(to)) {
            return new Outcome(List.of(), "");
        } else if (socket == null) {
            return onNode(from, to.asset());
        } else if (from.socket() != null && to.socket() != null) {
            return new Outcome(
                    List.of(),
                    "“" + socket.label() + "” takes " + WireEdits.kindOf(socket.acceptedList())
                            + ". Drop the wire on a node, not on another socket.");
        }
        return choice((from.socket() == null ? from : to).asset(), List.of(socket));
    }

    private Outcome onNode(Port from, AssetKey node) {
        GraphModel model = layout().model();
        if (from.socket() != null) {
            // A recursion must not be made by accident: it takes dropping on the emitter's own plug.
            return from.asset().equals(node) ? new Outcome(List.of(), "") : choice(node, List.of(from.socket()));
        }
        List<Socket> sockets = model.socketsOf(node).stream()
                .filter(socket -> socket.acceptedList().equals(from.asset().list()))
                .toList();
        return from.asset().equals(node)
                ? new Outcome(List.of(), "")
                : sockets.isEmpty()
                        ? new Outcome(
                                List.of(),
                                WireEdits.quoted(model, node) + " has no socket for "
                                        + WireEdits.kindOf(from.asset().list()) + ".")
                        : choice(from.asset(), sockets);
    }

    private Outcome choice(AssetKey target, List<Socket> sockets) {
        List<SearchItem> items = edits.choicesFor(target, sockets.stream());
        return new Outcome(
                items,
                items.isEmpty()
                        ? WireEdits.refusal(layout().model(), sockets.getFirst(), target)
                                .orElseThrow()
                        : "");
    }
}
