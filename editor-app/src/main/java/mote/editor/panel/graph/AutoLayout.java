package mote.editor.panel.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.editor.model.edit.AssetKey;

/** Lays nodes out from left to right: each generation of emitters in turn, after the parts that feed it. */
final class AutoLayout {
    static final double COLUMN_GAP = 96;
    static final double ROW_GAP = 16;

    /** Columns for the parts before each generation: sprite sheets and the like, and the files that feed them. */
    private static final int RANKS = 3;

    /**
     * A taller column is split, so that the whole has about the shape of a panel. Its rows line up, which leaves lanes
     * for wires.
     */
    private static final double MIN_COLUMN_HEIGHT = 400;

    private static final double ASPECT = 2;

    private final GraphModel model;
    private final List<Wire> wires;
    private final Map<AssetKey, GraphNode> placed = new LinkedHashMap<>();

    private AutoLayout(GraphModel model) {
        this.model = model;
        wires = model.wires();
    }

    /** Returns the nodes at new positions, at which none overlap. */
    static Map<AssetKey, GraphNode> arrange(GraphModel model, List<GraphNode> graphNodes) {
        AutoLayout layout = new AutoLayout(model);
        Collection<List<GraphNode>> ranks = graphNodes.stream()
                .collect(Collectors.groupingBy(
                        graphNode -> layout.rankOf(graphNode.asset()), TreeMap::new, Collectors.toList()))
                .values();
        // A part comes before its user and yet lines up with it, so each pass settles one more rank of parts.
        for (int pass = 0; pass < RANKS; pass++) {
            double left = 0;
            for (List<GraphNode> rank : ranks) {
                left = layout.place(rank, left);
            }
        }
        return layout.placed;
    }

    /** Returns the node, moved down as far as is needed to clear the others. */
    static GraphNode clearOf(Collection<GraphNode> others, GraphNode graphNode) {
        GraphNode moved = graphNode;
        for (GraphNode other : others.stream()
                .sorted(Comparator.comparingDouble(each -> each.corner().getY()))
                .toList()) {
            Rectangle2D taken = other.bounds();
            if (moved.bounds()
                    .intersects(
                            taken.getMinX(),
                            taken.getMinY() - ROW_GAP + 1,
                            taken.getWidth(),
                            taken.getHeight() + 2 * ROW_GAP - 2)) {
                moved = moved.at(new Point2D(graphNode.corner().getX(), taken.getMaxY() + ROW_GAP));
            }
        }
        return moved;
    }

    private int rankOf(AssetKey asset) {
        if (asset.isEmitter()) {
            return RANKS * model.depthOf(asset).orElse(0);
        }
        return asset.isEffect()
                ? -1
                : model.usersOf(asset).stream()
                                .mapToInt(user -> user.isEffect() ? -1 : rankOf(user))
                                .min()
                                .orElse(0)
                        - 1;
    }

    /** Positions one rank's nodes, and returns where the next rank begins. */
    private double place(List<GraphNode> rank, double start) {
        List<GraphNode> ordered = rank.stream()
                .sorted(Comparator.comparingDouble(this::preferredY))
                .toList();
        double height = ordered.stream()
                .mapToDouble(graphNode -> graphNode.bounds().getHeight() + ROW_GAP)
                .sum();
        double tallest = Math.max(MIN_COLUMN_HEIGHT, Math.sqrt(height * (GraphNode.WIDTH + COLUMN_GAP) / ASPECT));
        int perColumn = Math.ceilDiv(ordered.size(), (int) Math.ceil(height / tallest));
        double left = start;
        for (int first = 0; first < ordered.size(); first += perColumn) {
            List<GraphNode> column = ordered.subList(first, Math.min(first + perColumn, ordered.size()));
            if (perColumn == ordered.size()) {
                stack(column, left);
            } else {
                placeInRows(column, left, perColumn, rank);
            }
            left += column.stream()
                            .mapToDouble(node -> node.bounds().getWidth())
                            .max()
                            .orElse(0)
                    + COLUMN_GAP;
        }
        return left;
    }

    private void placeInRows(List<GraphNode> column, double left, int rows, List<GraphNode> rank) {
        double pitch = rank.stream()
                        .mapToDouble(node -> node.bounds().getHeight())
                        .max()
                        .orElse(0)
                + ROW_GAP;
        for (int row = 0; row < column.size(); row++) {
            placed.put(
                    column.get(row).asset(),
                    column.get(row).at(new Point2D(left, Math.rint((row - rows / 2.0) * pitch))));
        }
    }

    /** Pushes nodes down until they are clear of each other, and then lifts them all by the mean push. */
    private void stack(List<GraphNode> column, double left) {
        List<GraphNode> stacked = new ArrayList<>();
        double floor = Double.NEGATIVE_INFINITY;
        double pushed = 0;
        for (GraphNode graphNode : column) {
            double wanted = Math.rint(preferredY(graphNode) - graphNode.bounds().getHeight() / 2);
            double top = Math.max(wanted, floor);
            stacked.add(graphNode.at(new Point2D(left, top)));
            floor = top + graphNode.bounds().getHeight() + ROW_GAP;
            pushed += top - wanted;
        }
        double lift = Math.rint(pushed / column.size());
        stacked.forEach(node -> placed.put(node.asset(), node.at(node.corner().subtract(0, lift))));
    }

    /** The mean height of the sockets that a node is wired to, not counting an effect's or a recursion's. */
    private double preferredY(GraphNode graphNode) {
        return wires.stream()
                .filter(wire ->
                        wire.target().equals(graphNode.asset()) && wire.socket().kind() != Socket.Kind.LAUNCHES)
                .filter(wire ->
                        !graphNode.asset().isEmitter() || rankOf(wire.socket().owner()) < rankOf(graphNode.asset()))
                .flatMap(
                        wire -> Optional.ofNullable(placed.get(wire.socket().owner()))
                                .map(user -> user.pointOf(wire.socket()))
                                .stream())
                .mapToDouble(Point2D::getY)
                .average()
                .orElse(0);
    }
}
