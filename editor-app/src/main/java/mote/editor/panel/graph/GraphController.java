package mote.editor.panel.graph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

/** The emitter graph's state and gestures: the selection, and what the mouse does. */
final class GraphController extends NodeController<AssetKey> {

    private final Selection selection;
    private final GraphEdits edits;
    private final Consumer<String> refuse;
    private final BiConsumer<List<SearchItem>, PointerState> showChoices;

    private @Nullable GraphLayout moving;
    private @Nullable Wire selectedWire;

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

    @Override
    Map<AssetKey, Rectangle2D> bounds() {
        Map<AssetKey, Rectangle2D> bounds = new LinkedHashMap<>();
        layout().graphNodes().forEach((asset, graphNode) -> bounds.put(asset, graphNode.bounds()));
        return bounds;
    }

    @Override
    List<AssetKey> storedSelection() {
        return selection.items().getValue().stream()
                .filter(item -> !item.isCarrier())
                .map(SelectedItem::asset)
                .distinct()
                .filter(layout().graphNodes()::containsKey)
                .toList();
    }

    Optional<Wire> selectedWire() {
        return Optional.ofNullable(selectedWire).filter(layout().wires()::contains);
    }

    Optional<PendingWire> pendingWire() {
        return Optional.ofNullable(pendingWire);
    }

    Optional<Port> portAt(PointerState pointer) {
        return nearestPort(pointer, asset -> portsOf(layout().nodeOf(asset)), port -> port.on(layout()));
    }

    Optional<GraphNode> nodeAt(PointerState pointer) {
        return keyAt(pointer).map(layout()::nodeOf);
    }

    Optional<Wire> wireAt(PointerState pointer) {
        return nearestWire(pointer, layout().wires(), layout()::routeOf).or(() -> wireWithNoteAt(pointer));
    }

    /** The wire whose note is under the pointer. */
    Optional<Wire> wireWithNoteAt(PointerState pointer) {
        return layout().wires().stream()
                .filter(wire -> !wire.note().isEmpty())
                .filter(wire -> {
                    Point2D off = view().positionAt(pointer.at()).subtract(layout().middleOf(wire));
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

    @Override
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

    @Override
    void deleteSelected() {
        selectedWire().ifPresentOrElse(edits::cut, () -> edits.delete(selected()));
        selectedWire = null;
    }

    @Override
    void select(List<AssetKey> assets) {
        selection.select(assets.stream().map(SelectedItem::of).toList());
    }

    @Override
    void showMoved(List<AssetKey> nodes, Point2D by) {
        moving = nodes.isEmpty() ? null : edits.layout().moved(nodes, by);
    }

    @Override
    void saveMoved(String name) {
        edits.savePositions(name, layout());
    }

    private DragGesture dragWire(Port from) {
        return DragGesture.of(
                        pointer -> pendingWire = new PendingWire(
                                from,
                                view().positionAt(pointer.at()),
                                outcome(from, pointer).map(Outcome::refusal).orElse("")),
                        () -> {
                            if (pendingWire != null) {
                                drop(from, PointerState.at(view().pixelOf(pendingWire.end())));
                            }
                        })
                .followedBy(() -> pendingWire = null);
    }

    private void drop(Port from, PointerState pointer) {
        Optional<Outcome> landed = outcome(from, pointer);
        Outcome outcome = landed.orElseGet(() -> onBackground(from, view().positionAt(pointer.at())));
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
