package mote.editor.model.edit;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import mote.base.math.Vec2;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialGraph.Entry;
import mote.model.material.MaterialNode;
import mote.model.material.MaterialOutput;
import mote.model.material.NodeShader;

/** The sizes of a material's nodes, in the graph's own units, and a tidy place for each. */
public final class MaterialLayout {
    public static final float WIDTH = 160;
    public static final float THUMBNAIL = 64;

    private static final float HEADER = 24;
    private static final float ROW = 17;
    private static final float COLUMN_GAP = 44;
    private static final float ROW_GAP = 16;

    private MaterialLayout() {}

    /** Its inputs are on the left. Its outputs are on the right, above its thumbnail. */
    public static float heightOf(MaterialNode node) {
        return HEADER
                + Math.max(
                        ROW * node.inputs().size(),
                        ROW * node.shader().outputs().size() + THUMBNAIL + 4)
                + 8;
    }

    /**
     * Returns a position by id: each node lies left of all that it feeds, at about the height of the first of those.
     */
    static Map<Integer, Vec2> arrange(MaterialGraph graph) {
        Map<Integer, Integer> columns = new HashMap<>();
        // No path is longer than the number of nodes, unless it is a cycle.
        for (int pass = 0; pass < Math.min(graph.nodes().size(), MaterialGraph.MAX_NODES); pass++) {
            graph.wires()
                    .forEach(wire -> columns.merge(wire.from(), columns.getOrDefault(wire.to(), 0) + 1, Math::max));
        }
        Map<Integer, Vec2> places = new HashMap<>();
        graph.nodes().stream()
                .collect(Collectors.groupingBy(
                        entry -> columns.getOrDefault(entry.id(), 0), TreeMap::new, Collectors.toList()))
                .forEach((column, entries) -> stack(
                        entries.stream()
                                .sorted(Comparator.comparingDouble(entry -> wantedY(entry, graph, places)))
                                .toList(),
                        column,
                        places));
        return places;
    }

    private static void stack(List<Entry> entries, int column, Map<Integer, Vec2> places) {
        float y = (float) -entries.stream()
                        .mapToDouble(entry -> heightOf(entry.node()) + ROW_GAP)
                        .sum()
                / 2;
        for (Entry entry : entries) {
            places.put(entry.id(), new Vec2(-column * (WIDTH + COLUMN_GAP) + 0f, Math.round(y)));
            y += heightOf(entry.node()) + ROW_GAP;
        }
    }

    private static double wantedY(Entry entry, MaterialGraph graph, Map<Integer, Vec2> places) {
        return graph.wires().stream()
                .filter(wire -> wire.from() == entry.id() && places.containsKey(wire.to()))
                .mapToDouble(
                        wire -> Objects.requireNonNull(places.get(wire.to())).y()
                                + ROW
                                        * graph.entry(wire.to()).orElseThrow().node().inputs().stream()
                                                .map(NodeShader.Input::key)
                                                .toList()
                                                .indexOf(wire.input()))
                .average()
                .orElse(entry.node() instanceof MaterialOutput ? 0 : Double.MAX_VALUE);
    }
}
