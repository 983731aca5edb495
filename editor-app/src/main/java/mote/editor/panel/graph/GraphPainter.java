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
record GraphPainter(CanvasPen pen, GraphController controller, double width, double height) {
    /** Below this zoom the rows' text would be unreadable, and only titles are drawn. */
    private static final double LEGIBLE = 0.5;

    private static final double GRID = 40;

    void paint() {
        GraphViewTransform view = controller.view();
        GraphLayout layout = controller.layout();
        grid(view);
        Point2D corner = view.placeAt(Point2D.ZERO);
        Rectangle2D seen = new Rectangle2D(
                corner.getX() - 10, corner.getY() - 10, width / view.zoom() + 20, height / view.zoom() + 20);
        List<AssetKey> picked = controller.picked();
        List<Wire> wires = layout.wires();
        Optional<Wire> pickedWire = controller.pickedWire();
        pen.transformed(view.shift(), view.zoom(), () -> {
            for (Wire wire : wires) {
                boolean near = picked.contains(wire.target())
                        || picked.contains(wire.socket().owner());
                pen.ink(
                                "wire",
                                typeOf(wire.socket()),
                                pickedWire.equals(Optional.of(wire)) ? "selected" : near ? "near" : "",
                                wire.idle() ? "idle" : "")
                        .path(layout.routeOf(wire));
            }
            controller.cardsFromBehind().stream()
                    .filter(graphNode -> graphNode.bounds().intersects(seen))
                    .forEach(card -> card(card, picked.contains(card.asset()), wires));
            // A wire that passes behind a node shows through it, or it would seem to come from one of that node's
            // ports.
            wires.stream()
                    .filter(wire -> Math.abs(layout.pointOf(wire.socket()).getX()
                                    - layout.cardOf(wire.target()).plug().getX())
                            > GraphNode.WIDTH)
                    .forEach(wire ->
                            pen.ink("wire", typeOf(wire.socket()), "through").path(layout.routeOf(wire)));
            wires.stream()
                    .filter(wire -> !wire.note().isEmpty())
                    .forEach(wire ->
                            pill(wire.note(), layout.middleOf(wire), wire.idle() ? "refused" : typeOf(wire.socket())));
            controller.loose().ifPresent(this::loose);
        });
        controller.loose().filter(pending -> !pending.refusal().isEmpty()).ifPresent(pending -> {
            Point2D at = view.pixelOf(pending.end());
            double half = pen.ink("pill-text").widthOf(pending.refusal()) / 2 + 12;
            pill(
                    pending.refusal(),
                    new Point2D(
                            Math.max(half, Math.min(at.getX(), width - half)), at.getY() + (at.getY() < 40 ? 30 : -24)),
                    "refused");
        });
        controller.box().ifPresent(box -> pen.ink("marquee").box(box, 0));
    }

    private void grid(GraphViewTransform view) {
        double apart = GRID * view.zoom() * (view.zoom() < LEGIBLE ? 4 : 1);
        pen.ink("rule", "faint");
        for (double x = view.shift().getX() % apart; x < width; x += apart) {
            pen.down(x, 0, height);
        }
        for (double y = view.shift().getY() % apart; y < height; y += apart) {
            pen.across(y, 0, width);
        }
    }

    private void card(GraphNode graphNode, boolean picked, List<Wire> wires) {
        GraphModel model = controller.layout().model();
        AssetKey asset = graphNode.asset();
        Rectangle2D box = graphNode.bounds();
        boolean legible = controller.view().zoom() >= LEGIBLE;
        boolean enabled = asset.in(model.project()).orElseThrow().enabled();
        pen.ink("node").box(box, 6);
        pen.ink("node-header", enabled ? asset.list() : "off")
                .box(box.getMinX(), box.getMinY(), box.getWidth(), GraphNode.HEADER, 6);
        pen.ink("node-edge", picked ? "selected" : "").box(box, 6);
        String note = !legible
                ? ""
                : !enabled
                        ? "Off"
                        : asset.isEmitter() && model.depthOf(asset).isEmpty()
                                ? "Not started"
                                : model.emitter(asset)
                                        .map(emitter -> emitter.rules().badge())
                                        .orElse("");
        pen.ink("node-note").text(note, box.getMaxX() - 10, box.getMinY() + GraphNode.HEADER / 2, TextAlignment.RIGHT);
        double room = box.getWidth() - 26 - pen.widthOf(note);
        pen.ink("node-title", legible ? "" : "far")
                .text(
                        pen.fit(model.titleOf(asset), room),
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
            double room = socket.starts()
                            || graphNode.inputs().indexOf(socket)
                                    >= graphNode.outputs().size()
                    ? box.getWidth() - 24
                    : box.getWidth() / 2 + 2;
            pen.ink("node-row", count > 0 ? "used" : "")
                    .text(
                            pen.fit(label, room),
                            at.getX() + (socket.starts() ? -10 : 10),
                            at.getY(),
                            socket.starts() ? TextAlignment.RIGHT : TextAlignment.LEFT);
        });
        if (graphNode.inputs().isEmpty() && !graphNode.asset().isEmitter()) {
            String kind = DisplayNames.kindOf(graphNode.asset().list())
                    + (graphNode.asset().isEffect()
                                    || !model.usersOf(graphNode.asset()).isEmpty()
                            ? ""
                            : ", unused");
            pen.ink("node-row")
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
                .loose()
                .filter(pending -> !pending.from().equals(port) && !controller.fits(pending.from(), port))
                .isPresent();
        pen.ink("port", typeOf(port), wired ? "wired" : "", faded ? "faded" : "");
        if (socket == null ? port.asset().isEmitter() : socket.starts()) {
            pen.diamond(port.on(controller.layout()), 5.5);
        } else {
            pen.dot(port.on(controller.layout()), 4.5);
        }
    }

    private void loose(GraphController.Loose pending) {
        Point2D start = pending.from().on(controller.layout());
        pen.ink("wire", "near", pending.refusal().isEmpty() ? typeOf(pending.from()) : "refused")
                .path(
                        pending.from().facesRight()
                                ? GraphLayout.route(start, pending.end())
                                : GraphLayout.route(pending.end(), start));
    }

    private void pill(String words, Point2D center, String type) {
        double half = pen.ink("pill-text").widthOf(words) / 2 + 8;
        pen.ink("pill", type).box(center.getX() - half, center.getY() - 9, 2 * half, 18, 9);
        pen.ink("pill-text").text(words, center.getX(), center.getY(), TextAlignment.CENTER);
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
            case TRIGGER -> socket.place().last();
            case LIST, SINGLE -> socket.takes();
        };
    }
}
