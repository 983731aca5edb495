package mote.editor.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.editor.control.Offer;
import mote.editor.document.Selection;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Pick;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import org.jspecify.annotations.Nullable;

/** How the graph is looked at, what is picked, and what the mouse does to it. */
final class GraphDesk {
    /** Pixels from a port within which a press takes it, and from a wire. */
    private static final double PORT_REACH = 10;

    private static final double WIRE_REACH = 5;

    private final Selection selection;
    private final GraphEdits edits;
    private final Consumer<String> refuse;
    private final BiConsumer<List<Offer>, Pointer> ask;
    private View view = new View(Point2D.ZERO, 1);
    private @Nullable Board moving;
    private @Nullable Wire pickedWire;
    private @Nullable Rectangle2D box;
    private @Nullable List<AssetKey> boxed;
    private @Nullable Loose loose;

    /** One end of a wire: a socket of an asset, or with none the asset's own plug. */
    record Port(AssetKey asset, @Nullable Socket socket) {
        Point2D on(Board board) {
            return socket == null ? board.cardOf(asset).plug() : board.pointOf(socket);
        }

        /** Whether wires leave it to the right. */
        boolean facesRight() {
            return socket == null ? !asset.isEmitter() : socket.starts();
        }
    }

    /** A wire that is being drawn, and why it could not end where it is, if so. */
    record Loose(Port from, Point2D end, String refusal) {}

    /** What letting go of a wire would do: one thing, a choice of several, or nothing for a reason. */
    private record Outcome(List<Offer> offers, String refusal) {}

    GraphDesk(Selection selection, GraphEdits edits, Consumer<String> refuse, BiConsumer<List<Offer>, Pointer> ask) {
        this.selection = selection;
        this.edits = edits;
        this.refuse = refuse;
        this.ask = ask;
    }

    Board board() {
        return moving == null ? edits.board() : moving;
    }

    View view() {
        return view;
    }

    void look(View next) {
        view = next;
    }

    List<AssetKey> picked() {
        return boxed != null
                ? boxed
                : selection.picks().getValue().stream()
                        .filter(pick -> !pick.isCarrier())
                        .map(Pick::asset)
                        .distinct()
                        .filter(board().cards()::containsKey)
                        .toList();
    }

    Optional<Wire> pickedWire() {
        return Optional.ofNullable(pickedWire).filter(board().wires()::contains);
    }

    Optional<Rectangle2D> box() {
        return Optional.ofNullable(box);
    }

    Optional<Loose> loose() {
        return Optional.ofNullable(loose);
    }

    Optional<Port> portAt(Pointer pointer) {
        Optional<Card> front = cardAt(pointer);
        return Pointer.nearest(
                board().cards().values().stream()
                        .filter(card -> front.isEmpty() || front.get().equals(card))
                        .flatMap(GraphDesk::portsOf),
                port -> view.pixelOf(port.on(board())).distance(pointer.at()),
                PORT_REACH * Math.clamp(view.zoom(), 0.5, 1.5));
    }

    /** The one in front, which is the last to be painted. */
    Optional<Card> cardAt(Pointer pointer) {
        return cardsFromBehind().reversed().stream()
                .filter(card -> card.bounds().contains(view.placeAt(pointer.at())))
                .findFirst();
    }

    List<Card> cardsFromBehind() {
        List<AssetKey> picked = picked();
        return board().cards().values().stream()
                .sorted(Comparator.comparing(card -> picked.contains(card.asset())))
                .toList();
    }

    Optional<Wire> wireAt(Pointer pointer) {
        Point2D place = view.placeAt(pointer.at());
        return Pointer.nearest(
                        board().wires().stream(),
                        wire -> Pointer.at(place).distanceTo(board().routeOf(wire)) * view.zoom(),
                        WIRE_REACH)
                .or(() -> notedAt(pointer));
    }

    /** The wire whose note is under the pointer. */
    Optional<Wire> notedAt(Pointer pointer) {
        return board().wires().stream()
                .filter(wire -> !wire.note().isEmpty())
                .filter(wire -> {
                    Point2D off = view.placeAt(pointer.at()).subtract(board().middleOf(wire));
                    return Math.abs(off.getX()) < 56 && Math.abs(off.getY()) < 9;
                })
                .findFirst();
    }

    static Stream<Port> portsOf(Card card) {
        return Stream.concat(
                card.asset().isEffect() ? Stream.empty() : Stream.of(new Port(card.asset(), null)),
                card.sockets().map(socket -> new Port(card.asset(), socket)));
    }

    /** Whether a wire from one port may end at another. */
    boolean fits(Port from, Port to) {
        return !outcome(from, to).offers().isEmpty();
    }

    Grab press(Pointer press) {
        pickedWire = null;
        return portAt(press)
                .map(this::draw)
                .or(() -> cardAt(press).map(card -> move(card.asset(), press)))
                .orElseGet(() -> {
                    pickedWire = wireAt(press).orElse(null);
                    return pickedWire == null ? surround(press) : Grab.NONE;
                });
    }

    Grab pan(Pointer press) {
        View start = view;
        return pointer -> view = start.panned(pointer.at().subtract(press.at()));
    }

    void deletePicked() {
        pickedWire().ifPresentOrElse(edits::cut, () -> edits.delete(picked()));
        pickedWire = null;
    }

    void pick(List<AssetKey> assets) {
        selection.select(assets.stream().map(Pick::of).toList());
    }

    private Grab move(AssetKey asset, Pointer press) {
        List<AssetKey> picked = new ArrayList<>(picked());
        if (press.shift()) {
            var _ = picked.remove(asset) || picked.add(asset);
            pick(picked);
            return Grab.NONE;
        } else if (!picked.contains(asset)) {
            pick(List.of(asset));
        }
        Board start = board();
        List<AssetKey> moved = picked();
        return Grab.of(
                        pointer -> {
                            Point2D by = view.placeAt(pointer.at()).subtract(view.placeAt(press.at()));
                            moving = start.moved(moved, new Point2D(Math.rint(by.getX()), Math.rint(by.getY())));
                        },
                        () -> {
                            if (moving != null) {
                                edits.place(moved.size() == 1 ? "Move card" : "Move cards", moving);
                            } else {
                                pick(List.of(asset));
                            }
                        })
                .followedBy(() -> moving = null);
    }

    /** The selection changes only at the end, because the inspector follows it. */
    private Grab surround(Pointer press) {
        List<AssetKey> kept = press.shift() ? picked() : List.of();
        return Grab.of(
                        pointer -> {
                            box = press.boxTo(pointer);
                            Rectangle2D around =
                                    Pointer.at(view.placeAt(press.at())).boxTo(Pointer.at(view.placeAt(pointer.at())));
                            boxed = Stream.concat(
                                            kept.stream(),
                                            board().cards().values().stream()
                                                    .filter(card ->
                                                            card.bounds().intersects(around))
                                                    .map(Card::asset))
                                    .distinct()
                                    .toList();
                        },
                        () -> pick(boxed == null ? kept : boxed))
                .followedBy(() -> {
                    box = null;
                    boxed = null;
                });
    }

    private Grab draw(Port from) {
        return Grab.of(
                        pointer -> loose = new Loose(
                                from,
                                view.placeAt(pointer.at()),
                                outcome(from, pointer).map(Outcome::refusal).orElse("")),
                        () -> {
                            if (loose != null) {
                                drop(from, Pointer.at(view.pixelOf(loose.end())));
                            }
                        })
                .followedBy(() -> loose = null);
    }

    private void drop(Port from, Pointer pointer) {
        Optional<Outcome> landed = outcome(from, pointer);
        Outcome outcome = landed.orElseGet(() -> inTheOpen(from, view.placeAt(pointer.at())));
        if (!outcome.refusal().isEmpty()) {
            refuse.accept(outcome.refusal());
        } else if (landed.isPresent() && outcome.offers().size() == 1) {
            outcome.offers().getFirst().action().run();
        } else if (!outcome.offers().isEmpty()) {
            ask.accept(outcome.offers(), pointer);
        }
    }

    private Outcome inTheOpen(Port from, Point2D place) {
        Network network = board().network();
        Socket socket = from.socket();
        if (socket == null) {
            List<Offer> offers = edits.offersFor(
                    from.asset(),
                    board().cards().keySet().stream().flatMap(asset -> network.socketsOf(asset).stream()));
            return new Outcome(
                    offers,
                    offers.isEmpty() ? "Nothing else here can take " + Wiring.quoted(network, from.asset()) + "." : "");
        }
        return Wiring.refusal(network, socket)
                .map(reason -> new Outcome(List.of(), reason))
                .orElseGet(() -> new Outcome(edits.offersFor(socket, place), ""));
    }

    /** Empty over nothing. A card's body stands for whichever of its ports fits. */
    private Optional<Outcome> outcome(Port from, Pointer pointer) {
        return portAt(pointer)
                .map(port -> outcome(from, port))
                .or(() -> cardAt(pointer).map(card -> onCard(from, card.asset())));
    }

    private Outcome outcome(Port from, Port to) {
        Socket socket = from.socket() == null ? to.socket() : from.socket();
        if (from.equals(to)) {
            return new Outcome(List.of(), "");
        } else if (socket == null) {
            return onCard(from, to.asset());
        } else if (from.socket() != null && to.socket() != null) {
            return new Outcome(
                    List.of(),
                    "“" + socket.label() + "” takes " + Wiring.kindOf(socket.takes())
                            + ". Drop the wire on a card, not on another socket.");
        }
        return choice((from.socket() == null ? from : to).asset(), List.of(socket));
    }

    private Outcome onCard(Port from, AssetKey card) {
        Network network = board().network();
        if (from.socket() != null) {
            // A slip of the hand must not start a recursion: that takes aiming at the emitter's own plug.
            return from.asset().equals(card) ? new Outcome(List.of(), "") : choice(card, List.of(from.socket()));
        }
        List<Socket> sockets = network.socketsOf(card).stream()
                .filter(socket -> socket.takes().equals(from.asset().list()))
                .toList();
        return from.asset().equals(card)
                ? new Outcome(List.of(), "")
                : sockets.isEmpty()
                        ? new Outcome(
                                List.of(),
                                Wiring.quoted(network, card) + " has no place for "
                                        + Wiring.kindOf(from.asset().list()) + ".")
                        : choice(from.asset(), sockets);
    }

    private Outcome choice(AssetKey target, List<Socket> sockets) {
        List<Offer> offers = edits.offersFor(target, sockets.stream());
        return new Outcome(
                offers,
                offers.isEmpty()
                        ? Wiring.refusal(board().network(), sockets.getFirst(), target)
                                .orElseThrow()
                        : "");
    }
}
