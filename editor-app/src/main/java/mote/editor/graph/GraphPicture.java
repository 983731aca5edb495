package mote.editor.graph;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.text.TextAlignment;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Titles;
import mote.editor.graph.GraphDesk.Port;
import mote.editor.sketch.Pen;
import mote.project.Dialect;

/** Paints a {@link GraphDesk}. */
record GraphPicture(Pen pen, GraphDesk desk, double width, double height) {
    /** Below this zoom the rows' words would be specks, and only titles are written. */
    private static final double LEGIBLE = 0.5;

    private static final double GRID = 40;

    void paint() {
        View view = desk.view();
        Board board = desk.board();
        grid(view);
        Point2D corner = view.placeAt(Point2D.ZERO);
        Rectangle2D seen = new Rectangle2D(
                corner.getX() - 10, corner.getY() - 10, width / view.zoom() + 20, height / view.zoom() + 20);
        List<AssetKey> picked = desk.picked();
        List<Wire> wires = board.wires();
        Optional<Wire> pickedWire = desk.pickedWire();
        pen.transformed(view.shift(), view.zoom(), () -> {
            for (Wire wire : wires) {
                boolean near = picked.contains(wire.target())
                        || picked.contains(wire.socket().owner());
                pen.ink(
                                "wire",
                                typeOf(wire.socket()),
                                pickedWire.equals(Optional.of(wire)) ? "picked" : near ? "near" : "",
                                wire.idle() ? "idle" : "")
                        .path(board.routeOf(wire));
            }
            desk.cardsFromBehind().stream()
                    .filter(card -> card.bounds().intersects(seen))
                    .forEach(card -> card(card, picked.contains(card.asset()), wires));
            // A wire that passes behind a card shows through it, or it would seem to come from one of that card's
            // ports.
            wires.stream()
                    .filter(wire -> Math.abs(board.pointOf(wire.socket()).getX()
                                    - board.cardOf(wire.target()).plug().getX())
                            > Card.WIDTH)
                    .forEach(wire ->
                            pen.ink("wire", typeOf(wire.socket()), "through").path(board.routeOf(wire)));
            wires.stream()
                    .filter(wire -> !wire.note().isEmpty())
                    .forEach(wire ->
                            pill(wire.note(), board.middleOf(wire), wire.idle() ? "refused" : typeOf(wire.socket())));
            desk.loose().ifPresent(this::loose);
        });
        desk.loose().filter(loose -> !loose.refusal().isEmpty()).ifPresent(loose -> {
            Point2D at = view.pixelOf(loose.end());
            double half = pen.ink("pill-words").widthOf(loose.refusal()) / 2 + 12;
            pill(
                    loose.refusal(),
                    new Point2D(
                            Math.max(half, Math.min(at.getX(), width - half)), at.getY() + (at.getY() < 40 ? 30 : -24)),
                    "refused");
        });
        desk.box().ifPresent(box -> pen.ink("marquee").box(box, 0));
    }

    private void grid(View view) {
        double apart = GRID * view.zoom() * (view.zoom() < LEGIBLE ? 4 : 1);
        pen.ink("rule", "faint");
        for (double x = view.shift().getX() % apart; x < width; x += apart) {
            pen.down(x, 0, height);
        }
        for (double y = view.shift().getY() % apart; y < height; y += apart) {
            pen.across(y, 0, width);
        }
    }

    private void card(Card card, boolean picked, List<Wire> wires) {
        Network network = desk.board().network();
        AssetKey asset = card.asset();
        Rectangle2D box = card.bounds();
        boolean legible = desk.view().zoom() >= LEGIBLE;
        boolean enabled = asset.in(network.project()).orElseThrow().enabled();
        pen.ink("card").box(box, 6);
        pen.ink("card-header", enabled ? asset.list() : "off")
                .box(box.getMinX(), box.getMinY(), box.getWidth(), Card.HEADER, 6);
        pen.ink("card-edge", picked ? "picked" : "").box(box, 6);
        String note = !legible
                ? ""
                : !enabled
                        ? "Off"
                        : asset.isEmitter() && network.depthOf(asset).isEmpty()
                                ? "Not started"
                                : network.emitter(asset)
                                                .filter(emitter -> emitter.dialect() == Dialect.CONFETTI)
                                                .isPresent()
                                        ? "Confetti"
                                        : "";
        pen.ink("card-note").text(note, box.getMaxX() - 10, box.getMinY() + Card.HEADER / 2, TextAlignment.RIGHT);
        double room = box.getWidth() - 26 - pen.widthOf(note);
        pen.ink("card-title", legible ? "" : "far")
                .text(
                        pen.fit(network.titleOf(asset), room),
                        box.getMinX() + 12,
                        box.getMinY()
                                + (legible || !asset.isEmitter() ? Card.HEADER : box.getHeight() + Card.HEADER) / 2,
                        TextAlignment.LEFT);
        if (legible) {
            rows(card, network);
        }
        GraphDesk.portsOf(card).forEach(port -> port(port, wires));
    }

    private void rows(Card card, Network network) {
        Rectangle2D box = card.bounds();
        card.sockets().forEach(socket -> {
            Point2D at = card.pointOf(socket);
            long count = network.wires().stream()
                    .filter(wire -> wire.socket().equals(socket))
                    .count();
            String label = socket.label() + (count > 0 && socket.kind() == Socket.Kind.LIST ? " (" + count + ")" : "");
            double room = socket.starts()
                            || card.inputs().indexOf(socket) >= card.outputs().size()
                    ? box.getWidth() - 24
                    : box.getWidth() / 2 + 2;
            pen.ink("card-row", count > 0 ? "used" : "")
                    .text(
                            pen.fit(label, room),
                            at.getX() + (socket.starts() ? -10 : 10),
                            at.getY(),
                            socket.starts() ? TextAlignment.RIGHT : TextAlignment.LEFT);
        });
        if (card.inputs().isEmpty() && !card.asset().isEmitter()) {
            String kind = Titles.kindOf(card.asset().list())
                    + (card.asset().isEffect() || !network.usersOf(card.asset()).isEmpty() ? "" : ", unused");
            pen.ink("card-row")
                    .text(kind, box.getMinX() + 12, box.getMinY() + Card.HEADER + 3 + Card.ROW / 2, TextAlignment.LEFT);
        }
    }

    /** Diamonds start emitters and dots carry parts. While a wire is being drawn, those that it does not fit fade. */
    private void port(Port port, List<Wire> wires) {
        Socket socket = port.socket();
        boolean wired = wires.stream()
                .anyMatch(wire -> socket == null
                        ? wire.target().equals(port.asset())
                        : wire.socket().equals(socket));
        boolean faded = desk.loose()
                .filter(loose -> !loose.from().equals(port) && !desk.fits(loose.from(), port))
                .isPresent();
        pen.ink("port", typeOf(port), wired ? "wired" : "", faded ? "faded" : "");
        if (socket == null ? port.asset().isEmitter() : socket.starts()) {
            pen.diamond(port.on(desk.board()), 5.5);
        } else {
            pen.dot(port.on(desk.board()), 4.5);
        }
    }

    private void loose(GraphDesk.Loose loose) {
        Point2D start = loose.from().on(desk.board());
        pen.ink("wire", "near", loose.refusal().isEmpty() ? typeOf(loose.from()) : "refused")
                .path(loose.from().facesRight() ? Board.route(start, loose.end()) : Board.route(loose.end(), start));
    }

    private void pill(String words, Point2D center, String type) {
        double half = pen.ink("pill-words").widthOf(words) / 2 + 8;
        pen.ink("pill", type).box(center.getX() - half, center.getY() - 9, 2 * half, 18, 9);
        pen.ink("pill-words").text(words, center.getX(), center.getY(), TextAlignment.CENTER);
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
