package mote.editor.panel.graph;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import mote.editor.model.edit.AssetKey;

/** The visible nodes and wires, in the graph's own units. */
record GraphLayout(GraphModel model, Map<AssetKey, GraphNode> graphNodes) {
    private static final int SEGMENTS = 28;

    /**
     * Lays out the effects, the emitters, the parts that are shared, unused or wanted, and whatever lies between them.
     */
    static GraphLayout of(GraphModel model, Predicate<AssetKey> wanted) {
        Set<AssetKey> shown = new HashSet<>();
        for (AssetKey asset : model.assets()) {
            int users = model.usersOf(asset).size();
            if (asset.isEffect() || asset.isEmitter() || wanted.test(asset) || (asset.isPart() && users != 1)) {
                show(model, asset, shown);
            }
        }
        List<GraphNode> unpositioned = model.assets().stream()
                .filter(shown::contains)
                .map(asset -> nodeOf(model, asset, shown))
                .toList();
        Map<AssetKey, GraphNode> graphNodes = new LinkedHashMap<>();
        unpositioned.forEach(graphNode -> SavedNodePositions.of(graphNode.asset(), model.project())
                .ifPresent(position -> graphNodes.put(graphNode.asset(), graphNode.at(position))));
        if (graphNodes.size() < unpositioned.size()) {
            AutoLayout.arrange(model, unpositioned).forEach((asset, node) -> {
                if (!graphNodes.containsKey(asset)) {
                    graphNodes.put(asset, AutoLayout.clearOf(graphNodes.values(), node));
                }
            });
        }
        return new GraphLayout(model, graphNodes);
    }

    GraphNode nodeOf(AssetKey asset) {
        return Objects.requireNonNull(graphNodes.get(asset));
    }

    List<Wire> wires() {
        return model.wires().stream()
                .filter(wire -> graphNodes.containsKey(wire.target())
                        && graphNodes.containsKey(wire.socket().owner()))
                .toList();
    }

    Map<AssetKey, Point2D> positions() {
        return graphNodes.values().stream().collect(Collectors.toMap(GraphNode::asset, GraphNode::corner));
    }

    GraphLayout moved(Collection<AssetKey> assets, Point2D by) {
        Map<AssetKey, GraphNode> moved = new LinkedHashMap<>(graphNodes);
        moved.replaceAll((asset, graphNode) ->
                assets.contains(asset) ? graphNode.at(graphNode.corner().add(by)) : graphNode);
        return new GraphLayout(model, moved);
    }

    Point2D pointOf(Socket socket) {
        return nodeOf(socket.owner()).pointOf(socket);
    }

    /**
     * A wire's polyline, from the right of one node to the left of another. A recursion goes back over the top of both.
     */
    List<Point2D> routeOf(Wire wire) {
        Point2D socket = pointOf(wire.socket());
        Point2D plug = nodeOf(wire.target()).plug();
        if (wire.recursive() && plug.getX() < socket.getX()) {
            double top =
                    Math.min(nodeOf(wire.socket().owner()).corner().getY(), plug.getY() - GraphNode.HEADER / 2) - 18;
            Point2D over = new Point2D(socket.getX(), top);
            Point2D back = new Point2D(plug.getX(), top);
            Point2D middle = over.midpoint(back);
            return Stream.of(
                            bezier(socket, socket.add(40, 0), over.add(40, 0), over),
                            List.of(middle),
                            bezier(back, back.add(-26, 0), plug.add(-26, 0), plug))
                    .flatMap(List::stream)
                    .toList();
        }
        Point2D from = wire.socket().startsEmitters() ? socket : plug;
        Point2D to = wire.socket().startsEmitters() ? plug : socket;
        List<Point2D> direct = route(from, to);
        if (to.getX() - from.getX() < 2 * AutoLayout.COLUMN_GAP || !passesBehindANode(direct)) {
            return direct;
        }
        // It would seem to come from that node, so it takes the lane above its own emitter.
        double lane = nodeOf(wire.socket().owner().isEmitter() ? wire.socket().owner() : wire.target())
                        .corner()
                        .getY()
                - AutoLayout.ROW_GAP / 2;
        Point2D enter = new Point2D(from.getX() + 0.8 * AutoLayout.COLUMN_GAP, lane);
        Point2D leave = new Point2D(to.getX() - 0.8 * AutoLayout.COLUMN_GAP, lane);
        return Stream.of(route(from, enter), List.of(enter.midpoint(leave)), route(leave, to))
                .flatMap(List::stream)
                .toList();
    }

    private boolean passesBehindANode(List<Point2D> route) {
        return route.subList(2, route.size() - 2).stream()
                .anyMatch(point -> graphNodes.values().stream()
                        .anyMatch(node -> node.bounds().contains(point)));
    }

    /** Where a wire's note goes. */
    Point2D middleOf(Wire wire) {
        List<Point2D> route = routeOf(wire);
        return route.get(route.size() / 2);
    }

    static List<Point2D> route(Point2D from, Point2D to) {
        double tangent = Math.clamp(Math.abs(to.getX() - from.getX()) / 2, 36, 160);
        return bezier(from, from.add(tangent, 0), to.add(-tangent, 0), to);
    }

    private static List<Point2D> bezier(Point2D a, Point2D b, Point2D c, Point2D d) {
        return IntStream.rangeClosed(0, SEGMENTS)
                .mapToObj(i -> {
                    double t = (double) i / SEGMENTS;
                    double s = 1 - t;
                    return a.multiply(s * s * s)
                            .add(b.multiply(3 * s * s * t))
                            .add(c.multiply(3 * s * t * t))
                            .add(d.multiply(t * t * t));
                })
                .toList();
    }

    private static void show(GraphModel model, AssetKey asset, Set<AssetKey> shown) {
        if (shown.add(asset)) {
            model.usersOf(asset).forEach(user -> show(model, user, shown));
        }
    }

    /** A single reference gets a row only while its target is visible. */
    private static GraphNode nodeOf(GraphModel model, AssetKey asset, Set<AssetKey> shown) {
        Map<Boolean, List<Socket>> sides = model.socketsOf(asset).stream()
                .filter(socket -> socket.kind() != Socket.Kind.SINGLE
                        || model.wires().stream()
                                .anyMatch(wire -> wire.socket().equals(socket) && shown.contains(wire.target())))
                .collect(Collectors.partitioningBy(Socket::startsEmitters));
        return new GraphNode(
                asset, Point2D.ZERO, sides.getOrDefault(false, List.of()), sides.getOrDefault(true, List.of()));
    }
}
