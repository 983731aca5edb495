package mote.editor.panel.graph;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.text.TextAlignment;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.panel.graph.GraphController.Port;
import mote.editor.ui.canvas.CanvasPen;

/** Paints a {@link GraphController}. */
record GraphPainter(CanvasPen pen, GraphController controller, NodeCanvas<AssetKey> canvas) {

    void paint() {
        GraphViewTransform view = controller.view();
        GraphLayout layout = controller.layout();
        Rectangle2D visible = canvas.visibleArea();
        List<AssetKey> selected = controller.selected();
        List<Wire> wires = layout.wires();
        Optional<Wire> selectedWire = controller.selectedWire();
        pen.transformed(view.shift(), view.zoom(), () -> {
            for (Wire wire : wires) {
                boolean near = selected.contains(wire.target())
                        || selected.contains(wire.socket().owner());
                pen.style(
                                "wire",
                                typeOf(wire.socket()),
                                selectedWire.equals(Optional.of(wire)) ? "selected" : near ? "near" : "",
                                wire.idle() ? "idle" : "")
                        .path(layout.routeOf(wire));
            }
            controller.backToFront().stream()
                    .map(layout::nodeOf)
                    .filter(graphNode -> graphNode.bounds().intersects(visible))
                    .forEach(node -> node(node, selected.contains(node.asset()), wires));
            // A wire that passes behind a node shows through it, or it would seem to come from one of that node's
            // ports.
            wires.stream()
                    .filter(wire -> Math.abs(layout.pointOf(wire.socket()).getX()
                                    - layout.nodeOf(wire.target()).plug().getX())
                            > GraphNode.WIDTH)
                    .forEach(wire ->
                            pen.style("wire", typeOf(wire.socket()), "through").path(layout.routeOf(wire)));
            wires.stream()
                    .filter(wire -> !wire.note().isEmpty())
                    .forEach(wire -> NodeCanvas.paintPill(
                            pen, wire.note(), layout.middleOf(wire), wire.idle() ? "refused" : typeOf(wire.socket())));
            controller.pendingWire().ifPresent(this::pendingWire);
        });
        controller.pendingWire().ifPresent(pending -> canvas.paintRefusal(pen, pending.refusal(), pending.end()));
    }

    private void node(GraphNode graphNode, boolean selected, List<Wire> wires) {
        GraphModel model = controller.layout().model();
        AssetKey asset = graphNode.asset();
        Rectangle2D box = graphNode.bounds();
        boolean legible = controller.view().zoom() >= NodeCanvas.MIN_LEGIBLE_ZOOM;
        boolean enabled = asset.in(model.project()).orElseThrow().enabled();
        NodeCanvas.paintFrame(pen, box, enabled ? asset.list() : "off", selected);
        String note = !legible
                ? ""
                : !enabled
                        ? "Off"
                        : asset.isEmitter() && model.depthOf(asset).isEmpty()
                                ? "Not started"
                                : model.emitter(asset)
                                        .map(emitter -> emitter.rules().badge())
                                        .orElse("");
        pen.style("node-note")
                .text(note, box.getMaxX() - 10, box.getMinY() + GraphNode.HEADER / 2, TextAlignment.RIGHT);
        double room = box.getWidth() - 26 - pen.widthOf(note);
        pen.style("node-title", legible ? "" : "far")
                .text(
                        pen.ellipsize(model.titleOf(asset), room),
                        box.getMinX() + 12,
                        box.getMinY()
                                + (legible || !asset.isEmitter()
                                                ? GraphNode.HEADER
                                                : box.getHeight() + GraphNode.HEADER)
                                        / 2,
                        TextAlignment.LEFT);
        if (legible) {
            rows(graphNode, model);
        }
        GraphController.portsOf(graphNode).forEach(port -> port(port, wires));
    }

    private void rows(GraphNode graphNode, GraphModel model) {
        Rectangle2D box = graphNode.bounds();
        graphNode.sockets().forEach(socket -> {
            Point2D at = graphNode.pointOf(socket);
            long count = model.wires().stream()
                    .filter(wire -> wire.socket().equals(socket))
                    .count();
            String label = socket.label() + (count > 0 && socket.kind() == Socket.Kind.LIST ? " (" + count + ")" : "");
            double room = socket.startsEmitters()
                            || graphNode.inputs().indexOf(socket)
                                    >= graphNode.outputs().size()
                    ? box.getWidth() - 24
                    : box.getWidth() / 2 + 2;
            pen.style("node-row", count > 0 ? "used" : "")
                    .text(
                            pen.ellipsize(label, room),
                            at.getX() + (socket.startsEmitters() ? -10 : 10),
                            at.getY(),
                            socket.startsEmitters() ? TextAlignment.RIGHT : TextAlignment.LEFT);
        });
        if (graphNode.inputs().isEmpty() && !graphNode.asset().isEmitter()) {
            String kind = DisplayNames.kindOf(graphNode.asset().list())
                    + (graphNode.asset().isEffect()
                                    || !model.usersOf(graphNode.asset()).isEmpty()
                            ? ""
                            : ", unused");
            pen.style("node-row")
                    .text(
                            kind,
                            box.getMinX() + 12,
                            box.getMinY() + GraphNode.HEADER + 3 + GraphNode.ROW / 2,
                            TextAlignment.LEFT);
        }
    }

    /**
     * Draws a port: a diamond if it starts emitters, or else a dot. Ports that a dragged wire does not fit are faded.
     */
    private void port(Port port, List<Wire> wires) {
        Socket socket = port.socket();
        boolean wired = wires.stream()
                .anyMatch(wire -> socket == null
                        ? wire.target().equals(port.asset())
                        : wire.socket().equals(socket));
        boolean faded = controller
                .pendingWire()
                .filter(pending -> !pending.from().equals(port) && !controller.fits(pending.from(), port))
                .isPresent();
        pen.style("port", typeOf(port), wired ? "wired" : "", faded ? "faded" : "");
        if (socket == null ? port.asset().isEmitter() : socket.startsEmitters()) {
            pen.diamond(port.on(controller.layout()), 5.5);
        } else {
            pen.dot(port.on(controller.layout()), 4.5);
        }
    }

    private void pendingWire(GraphController.PendingWire pending) {
        Point2D start = pending.from().on(controller.layout());
        pen.style("wire", "near", pending.refusal().isEmpty() ? typeOf(pending.from()) : "refused")
                .path(
                        pending.from().facesRight()
                                ? GraphLayout.route(start, pending.end())
                                : GraphLayout.route(pending.end(), start));
    }

    private static String typeOf(Port port) {
        return port.socket() != null
                ? typeOf(port.socket())
                : port.asset().isEmitter() ? "launch" : port.asset().list();
    }

    /** The stylesheets have a colour for each trigger and for each list of assets, under its key. */
    private static String typeOf(Socket socket) {
        return switch (socket.kind()) {
            case LAUNCHES -> "launch";
            case TRIGGER -> socket.path().last();
            case LIST, SINGLE -> socket.acceptedList();
        };
    }
}
