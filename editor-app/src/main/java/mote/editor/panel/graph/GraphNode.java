package mote.editor.panel.graph;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.editor.model.edit.AssetKey;

/**
 * An asset's node in the graph, in the graph's own units.
 *
 * @param inputs the sockets on its left, from the top
 * @param outputs those on its right
 */
record GraphNode(AssetKey asset, Point2D corner, List<Socket> inputs, List<Socket> outputs) {
    static final double HEADER = 24;
    static final double ROW = 17;

    static final double WIDTH = 184;
    private static final double PART_WIDTH = 150;

    GraphNode at(Point2D position) {
        return new GraphNode(asset, position, inputs, outputs);
    }

    Rectangle2D bounds() {
        int rows = Math.max(1, Math.max(inputs.size(), outputs.size()));
        return new Rectangle2D(
                corner.getX(), corner.getY(), asset.isEmitter() ? WIDTH : PART_WIDTH, HEADER + rows * ROW + 6);
    }

    /** Where wires to the asset itself end: on the left of an emitter, and on the right of a part. */
    Point2D plug() {
        return corner.add(asset.isEmitter() ? 0 : bounds().getWidth(), HEADER / 2);
    }

    Stream<Socket> sockets() {
        return Stream.concat(inputs.stream(), outputs.stream());
    }

    /** The position of a socket. A hidden one is at the node's edge, by its header. */
    Point2D pointOf(Socket socket) {
        int row = (socket.startsEmitters() ? outputs : inputs).indexOf(socket);
        return corner.add(socket.startsEmitters() ? bounds().getWidth() : 0, HEADER + 3 + (row + 0.5) * ROW);
    }
}
