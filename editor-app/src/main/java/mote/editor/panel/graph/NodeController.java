package mote.editor.panel.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import org.jspecify.annotations.Nullable;

/** What all graphs of nodes do alike: panning, selecting and moving. A node is known by a key. */
abstract class NodeController<K> {
    /** A press within this many pixels of a port, or of a wire, hits it. */
    private static final double PORT_HIT_RADIUS = 10;

    private static final double WIRE_HIT_RADIUS = 5;

    private GraphViewTransform view = new GraphViewTransform(Point2D.ZERO, 1);
    private @Nullable Rectangle2D box;
    private @Nullable List<K> boxSelection;

    /** Returns where each node is, in the graph's own units. */
    abstract Map<K, Rectangle2D> bounds();

    abstract List<K> storedSelection();

    abstract void select(List<K> nodes);

    /** Shows nodes at an offset from where they are saved. With none, it shows all where they are. */
    abstract void showMoved(List<K> nodes, Point2D by);

    /** Saves what is shown, as an edit with a name. */
    abstract void saveMoved(String name);

    abstract DragGesture press(PointerState press);

    abstract void deleteSelected();

    final GraphViewTransform view() {
        return view;
    }

    final void setView(GraphViewTransform next) {
        view = next;
    }

    final List<K> selected() {
        return boxSelection == null ? storedSelection() : boxSelection;
    }

    final Optional<Rectangle2D> box() {
        return Optional.ofNullable(box);
    }

    final List<K> backToFront() {
        List<K> selected = selected();
        return bounds().keySet().stream()
                .sorted(Comparator.comparing(selected::contains))
                .toList();
    }

    /** The frontmost node under the pointer, which is the last to be painted. */
    final Optional<K> keyAt(PointerState pointer) {
        Map<K, Rectangle2D> bounds = bounds();
        return backToFront().reversed().stream()
                .filter(node -> Objects.requireNonNull(bounds.get(node)).contains(view.positionAt(pointer.at())))
                .findFirst();
    }

    /** The port under the pointer, unless another node covers it. */
    final <P> Optional<P> nearestPort(
            PointerState pointer, Function<K, Stream<P>> portsOf, Function<P, Point2D> pointOf) {
        return PointerState.nearest(
                keyAt(pointer)
                        .map(Stream::of)
                        .orElseGet(() -> bounds().keySet().stream())
                        .flatMap(portsOf),
                port -> view.pixelOf(pointOf.apply(port)).distance(pointer.at()),
                PORT_HIT_RADIUS * Math.clamp(view.zoom(), 0.5, 1.5));
    }

    final <W> Optional<W> nearestWire(PointerState pointer, List<W> wires, Function<W, List<Point2D>> routeOf) {
        PointerState inGraph = PointerState.at(view.positionAt(pointer.at()));
        return PointerState.nearest(
                wires.stream(), wire -> inGraph.distanceTo(routeOf.apply(wire)) * view.zoom(), WIRE_HIT_RADIUS);
    }

    final DragGesture pan(PointerState press) {
        GraphViewTransform start = view;
        return pointer -> view = start.panned(pointer.at().subtract(press.at()));
    }

    final DragGesture move(K node, PointerState press) {
        List<K> selected = new ArrayList<>(selected());
        if (press.shift()) {
            var _ = selected.remove(node) || selected.add(node);
            select(selected);
            return DragGesture.NONE;
        } else if (!selected.contains(node)) {
            select(List.of(node));
        }
        List<K> moved = selected();
        AtomicBoolean hasMoved = new AtomicBoolean();
        return DragGesture.of(
                        pointer -> {
                            Point2D by = view.positionAt(pointer.at()).subtract(view.positionAt(press.at()));
                            hasMoved.set(true);
                            showMoved(moved, new Point2D(Math.rint(by.getX()), Math.rint(by.getY())));
                        },
                        () -> {
                            if (hasMoved.get()) {
                                saveMoved(moved.size() == 1 ? "Move node" : "Move nodes");
                            } else {
                                select(List.of(node));
                            }
                        })
                .followedBy(() -> showMoved(List.of(), Point2D.ZERO));
    }

    /** The selection changes only at the end, because the inspector follows it. */
    final DragGesture boxSelect(PointerState press) {
        List<K> kept = press.shift() ? selected() : List.of();
        return DragGesture.of(
                        pointer -> {
                            box = press.boxTo(pointer);
                            Rectangle2D around = PointerState.at(view.positionAt(press.at()))
                                    .boxTo(PointerState.at(view.positionAt(pointer.at())));
                            boxSelection = Stream.concat(
                                            kept.stream(),
                                            bounds().entrySet().stream()
                                                    .filter(node ->
                                                            node.getValue().intersects(around))
                                                    .map(Map.Entry::getKey))
                                    .distinct()
                                    .toList();
                        },
                        () -> select(boxSelection == null ? kept : boxSelection))
                .followedBy(() -> {
                    box = null;
                    boxSelection = null;
                });
    }
}
