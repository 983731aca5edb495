package mote.editor.panel.graph;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.editor.model.edit.MaterialLayout;
import mote.kernel.schema.IdentifierFormatter;
import mote.kernel.schema.ValueType;
import mote.model.material.CheckedGraph;
import mote.model.material.MaterialGraph.Entry;
import mote.model.material.MaterialNode;
import mote.model.material.NodeShader;

/** A material's node as it is shown, in the graph's own units. */
record MaterialNodeView(
        int id, MaterialNode node, Point2D corner, List<NodeShader.Input> inputs, List<NodeShader.Output> outputs) {
    /** An input by its key, or an output by its name. */
    record Port(int node, String name, boolean isOutput) {}

    static MaterialNodeView of(Entry entry, Point2D offset) {
        return new MaterialNodeView(
                entry.id(),
                entry.node(),
                offset.add(entry.position().x(), entry.position().y()),
                entry.node().inputs(),
                entry.node().shader().outputs());
    }

    /** A node that starts with a choice, such as of an operation, is called after that. */
    static String titleOf(MaterialNode node) {
        return node.properties().stream()
                .limit(1)
                .filter(field -> field.type() instanceof ValueType.Choice)
                .map(field -> IdentifierFormatter.sentenceCase(
                        ValueType.Choice.nameOf(Objects.requireNonNull(field.get(node)))))
                .findFirst()
                .orElseGet(() -> CheckedGraph.titleOf(node));
    }

    /** Returns the word for its group, which is also a style class. */
    static String categoryOf(MaterialNode node) {
        Class<?> group = node.getClass().getEnclosingClass();
        return group == null ? "Output" : group.getSimpleName().replace("Nodes", "");
    }

    Rectangle2D bounds() {
        return new Rectangle2D(corner.getX(), corner.getY(), MaterialLayout.WIDTH, MaterialLayout.heightOf(node));
    }

    Rectangle2D thumbnail() {
        double side = MaterialLayout.THUMBNAIL;
        return new Rectangle2D(bounds().getMaxX() - side - 6, bounds().getMaxY() - side - 6, side, side);
    }

    Stream<Port> ports() {
        return Stream.concat(
                inputs.stream().map(input -> new Port(id, input.key(), false)),
                outputs.stream().map(output -> new Port(id, output.name(), true)));
    }

    /** A port that it lacks is at its header. */
    Point2D pointOf(Port port) {
        int row = ports().filter(own -> own.isOutput() == port.isOutput())
                .toList()
                .indexOf(port);
        return corner.add(
                port.isOutput() ? MaterialLayout.WIDTH : 0, GraphNode.HEADER + 3 + (row + 0.5) * GraphNode.ROW);
    }
}
