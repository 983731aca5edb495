package mote.editor.graph;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import mote.editor.control.Offer;
import mote.editor.document.Document;
import mote.editor.document.Selection;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Starter;
import mote.editor.edit.Titles;
import mote.schema.Variant;
import org.jspecify.annotations.Nullable;

/** The graph's undo steps. Each also writes down where the cards are, so that no edit makes them rearrange. */
final class GraphEdits {
    private final Document document;
    private final Selection selection;
    private final Consumer<String> refuse;

    /** Parts that have been wired here, which stay on show although they may have only one user. */
    private final Set<AssetKey> kept = new HashSet<>();

    private boolean allParts;
    private @Nullable Board board;

    GraphEdits(Document document, Selection selection, Consumer<String> refuse) {
        this.document = document;
        this.selection = selection;
        this.refuse = refuse;
        document.projectProperty().subscribe(_ -> board = null);
        document.whenOpened(() -> {
            kept.clear();
            board = null;
        });
    }

    Board board() {
        if (board == null) {
            board = Board.of(new Network(document.root()), asset -> allParts || kept.contains(asset));
        }
        return board;
    }

    void showAllParts(boolean all) {
        allParts = all;
        board = null;
    }

    void place(String name, Board moved) {
        document.edit(name, draft -> Places.save(draft, moved.places()));
    }

    void arrange() {
        place(
                "Arrange graph",
                new Board(
                        board().network(),
                        Arranger.arrange(
                                board().network(), List.copyOf(board().cards().values()))));
    }

    void connect(Socket socket, AssetKey target) {
        Wiring.refusal(board().network(), socket, target).ifPresentOrElse(refuse, () -> {
            kept.add(target);
            edit("Wire " + socket.label().toLowerCase(Locale.ROOT), draft -> Wiring.connect(draft, socket, target));
        });
    }

    void cut(Wire wire) {
        Wiring.refusal(board().network(), wire).ifPresentOrElse(refuse, () -> {
            kept.add(wire.target());
            edit("Cut wire", draft -> Wiring.cut(draft, wire));
        });
    }

    void limitDepth(Wire wire, int limit) {
        edit(
                "Change depth limit",
                draft -> Wiring.limitDepth(draft, wire.socket().owner(), limit));
    }

    void delete(List<AssetKey> assets) {
        Network network = board().network();
        network.wires().stream()
                .filter(wire -> assets.contains(wire.target())
                        && !assets.contains(wire.socket().owner()))
                .flatMap(wire -> Wiring.refusal(network, wire).stream())
                .findFirst()
                .ifPresentOrElse(refuse, () -> {
                    if (!assets.isEmpty()) {
                        edit(
                                assets.size() == 1 ? "Delete " + network.titleOf(assets.getFirst()) : "Delete cards",
                                draft -> Wiring.delete(draft, assets));
                    }
                });
    }

    /** An emitter that nothing starts yet. */
    void addEmitter(Point2D place) {
        add("Add emitter", place, draft -> Starter.addChild(draft));
    }

    /** What fits a socket whose wire has been dropped at a place: new things first. */
    List<Offer> offersFor(Socket socket, Point2D place) {
        Network network = board().network();
        String kind = Titles.kindOf(socket.takes()).toLowerCase(Locale.ROOT);
        List<Offer> offers = new ArrayList<>();
        for (Variant type : Wiring.typesFor(network, socket, document.schema())) {
            offers.add(Offer.of(
                            type.label(),
                            () -> add(
                                    "Add " + type.label().toLowerCase(Locale.ROOT),
                                    place,
                                    draft -> Wiring.create(draft, socket, type)))
                    .noting("New")
                    .explained(type.help()));
        }
        if (offers.isEmpty() && !new AssetKey(socket.takes(), 0).isFile()) {
            offers.add(Offer.of(
                    "New " + kind, () -> add("Add " + kind, place, draft -> Wiring.create(draft, socket, null))));
        }
        network.assets().stream()
                .filter(asset -> asset.list().equals(socket.takes())
                        && Wiring.refusal(network, socket, asset).isEmpty())
                .map(asset -> Offer.of(network.titleOf(asset), () -> connect(socket, asset))
                        .noting(
                                asset.isEmitter() || network.usersOf(asset).isEmpty()
                                        ? "In the project"
                                        : "From "
                                                + network.titleOf(
                                                        network.usersOf(asset).getFirst())))
                .forEach(offers::add);
        return offers;
    }

    /** The sockets, of those given, that an asset fits. */
    List<Offer> offersFor(AssetKey asset, Stream<Socket> sockets) {
        Network network = board().network();
        return sockets.filter(socket -> Wiring.refusal(network, socket, asset).isEmpty())
                .map(socket ->
                        Offer.of(network.titleOf(socket.owner()) + ": " + socket.label(), () -> connect(socket, asset)))
                .toList();
    }

    /** The new card's plug is at the place. */
    private void add(String name, Point2D place, Function<Draft, AssetKey> make) {
        List<AssetKey> made = new ArrayList<>();
        edit(name, draft -> {
            AssetKey asset = make.apply(draft);
            made.add(asset);
            kept.add(asset);
            Places.save(
                    draft, Map.of(asset, place.subtract(new Card(asset, Point2D.ZERO, List.of(), List.of()).plug())));
        });
        made.forEach(selection::select);
    }

    private void edit(String name, Consumer<Draft> change) {
        Map<AssetKey, Point2D> places = board().places();
        document.edit(name, draft -> {
            Places.save(draft, places);
            change.accept(draft);
            Places.save(draft, Map.of());
        });
    }
}
