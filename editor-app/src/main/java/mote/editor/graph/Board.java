package mote.editor.graph;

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
import mote.editor.edit.AssetKey;

/** The cards and wires on show, in the graph's own units. */
record Board(Network network, Map<AssetKey, Card> cards) {
    private static final int SEGMENTS = 28;

    /** Effects, emitters, the parts that are shared or unused, those asked for, and whatever lies between them. */
    static Board of(Network network, Predicate<AssetKey> wanted) {
        Set<AssetKey> shown = new HashSet<>();
        for (AssetKey asset : network.assets()) {
            int users = network.usersOf(asset).size();
            if (asset.isEffect() || asset.isEmitter() || wanted.test(asset) || (asset.isPart() && users != 1)) {
                show(network, asset, shown);
            }
        }
        List<Card> loose = network.assets().stream()
                .filter(shown::contains)
                .map(asset -> cardOf(network, asset, shown))
                .toList();
        Map<AssetKey, Card> cards = new LinkedHashMap<>();
        loose.forEach(card ->
                Places.of(card.asset(), network.project()).ifPresent(place -> cards.put(card.asset(), card.at(place))));
        if (cards.size() < loose.size()) {
            Arranger.arrange(network, loose).forEach((asset, card) -> {
                if (!cards.containsKey(asset)) {
                    cards.put(asset, Arranger.clearOf(cards.values(), card));
                }
            });
        }
        return new Board(network, cards);
    }

    Card cardOf(AssetKey asset) {
        return Objects.requireNonNull(cards.get(asset));
    }

    List<Wire> wires() {
        return network.wires().stream()
                .filter(wire -> cards.containsKey(wire.target())
                        && cards.containsKey(wire.socket().owner()))
                .toList();
    }

    Map<AssetKey, Point2D> places() {
        return cards.values().stream().collect(Collectors.toMap(Card::asset, Card::corner));
    }

    Board moved(Collection<AssetKey> assets, Point2D by) {
        Map<AssetKey, Card> moved = new LinkedHashMap<>(cards);
        moved.replaceAll(
                (asset, card) -> assets.contains(asset) ? card.at(card.corner().add(by)) : card);
        return new Board(network, moved);
    }

    Point2D pointOf(Socket socket) {
        return cardOf(socket.owner()).pointOf(socket);
    }

    /** From the right of one card to the left of another. A recursion goes back over the top of both. */
    List<Point2D> routeOf(Wire wire) {
        Point2D socket = pointOf(wire.socket());
        Point2D plug = cardOf(wire.target()).plug();
        if (wire.recursive() && plug.getX() < socket.getX()) {
            double top = Math.min(cardOf(wire.socket().owner()).corner().getY(), plug.getY() - Card.HEADER / 2) - 18;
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
        return wire.socket().starts() ? route(socket, plug) : route(plug, socket);
    }

    /** Where a wire's note goes. */
    Point2D middleOf(Wire wire) {
        List<Point2D> route = routeOf(wire);
        return route.get(route.size() / 2);
    }

    static List<Point2D> route(Point2D from, Point2D to) {
        double reach = Math.clamp(Math.abs(to.getX() - from.getX()) / 2, 36, 160);
        return bezier(from, from.add(reach, 0), to.add(-reach, 0), to);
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

    private static void show(Network network, AssetKey asset, Set<AssetKey> shown) {
        if (shown.add(asset)) {
            network.usersOf(asset).forEach(user -> show(network, user, shown));
        }
    }

    /** A single reference gets a row only while what it refers to is on show. */
    private static Card cardOf(Network network, AssetKey asset, Set<AssetKey> shown) {
        Map<Boolean, List<Socket>> sides = network.socketsOf(asset).stream()
                .filter(socket -> socket.kind() != Socket.Kind.SINGLE
                        || network.wires().stream()
                                .anyMatch(wire -> wire.socket().equals(socket) && shown.contains(wire.target())))
                .collect(Collectors.partitioningBy(Socket::starts));
        return new Card(asset, Point2D.ZERO, sides.getOrDefault(false, List.of()), sides.getOrDefault(true, List.of()));
    }
}
