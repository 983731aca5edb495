package mote.editor.graph;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.editor.edit.Additions;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Dialects;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.format.Defaults;
import mote.json.Address;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Library;
import mote.schema.Field;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;
import mote.schema.Variant;
import org.jspecify.annotations.Nullable;

/** The edits that wires stand for, and the reasons for refusing them. */
final class Wiring {

    private static final String COLLISION = "collisionEmitterSpawnContext";

    private Wiring() {}

    /** Why a socket can take nothing at all. */
    static Optional<String> refusal(Network network, Socket socket) {
        boolean collides = socket.takes().equals(Library.COLLIDERS)
                || socket.place().last().equals(COLLISION);
        return collides && isConfetti(network, socket)
                ? Optional.of(
                        quoted(network, socket.owner()) + " is a Confetti emitter, and Confetti has no collisions.")
                : Optional.empty();
    }

    /** Why a socket cannot take an asset. */
    static Optional<String> refusal(Network network, Socket socket, AssetKey target) {
        String name = quoted(network, target);
        if (target.isEffect()) {
            return Optional.of(name + " is an effect, which only the game can start.");
        } else if (!socket.takes().equals(target.list())) {
            return Optional.of("“" + socket.label() + "” takes " + kindOf(socket.takes()) + ", and " + name + " is "
                    + kindOf(target.list()) + ".");
        } else if (socket.kind() != Socket.Kind.LAUNCHES
                && network.wires().stream()
                        .anyMatch(wire ->
                                wire.socket().equals(socket) && wire.target().equals(target))) {
            return Optional.of(name + " is wired there already.");
        } else if (isConfetti(network, socket)
                && Titles.moduleIn(network.nodeOf(target))
                        .flatMap(Node::variant)
                        .filter(Variant::isMoteOnly)
                        .isPresent()) {
            return Optional.of(quoted(network, socket.owner())
                    + " is a Confetti emitter, and Confetti has nothing like " + name + ".");
        }
        return refusal(network, socket);
    }

    /** Why a wire cannot be cut. */
    static Optional<String> refusal(Network network, Wire wire) {
        return wire.socket().kind() == Socket.Kind.SINGLE
                        && !(network.root().find(wire.reference()).orElseThrow().type() instanceof ValueType.Maybe)
                ? Optional.of(quoted(network, wire.socket().owner()) + " needs "
                        + kindOf(wire.target().list()) + ". Wire another in its place.")
                : Optional.empty();
    }

    /** A list gains an entry. Anything else gives up what it had, which stays in the project. */
    static void connect(Draft draft, Socket socket, AssetKey target) {
        switch (socket.kind()) {
            case LAUNCHES -> new Arrangement(draft).launch(socket.owner(), target);
            case TRIGGER -> trigger(draft, socket, target);
            case LIST -> draft.append(socket.place(), target.id());
            case SINGLE -> draft.set(socket.place(), target.id());
        }
    }

    /** Wires a new asset to a socket: a module of this type, or else the usual one of its list. */
    static AssetKey create(Draft draft, Socket socket, @Nullable Variant type) {
        if (socket.kind() == Socket.Kind.TRIGGER) {
            Field trigger = Arrangement.triggers().stream()
                    .filter(field -> field.step().equals(socket.place().last()))
                    .findFirst()
                    .orElseThrow();
            AssetKey child =
                    new Arrangement(draft).addChild(socket.owner(), trigger).asset();
            deepen(draft, socket.owner(), child);
            return child;
        }
        Additions additions = new Additions(draft);
        AssetKey made = additions.addAsset(socket.takes());
        if (type != null) {
            additions.switchType(Titles.moduleIn(draft.node(made)).orElseThrow().address(), type);
        }
        connect(draft, socket, made);
        return made;
    }

    /** The types of module that a socket can be given; none if it takes something else. */
    static List<Variant> typesFor(Network network, Socket socket, Schema schema) {
        Draft trial = new Draft(schema, network.project());
        Dialects dialects = new Dialects(isConfetti(network, socket), !isConfetti(network, socket));
        return new AssetKey(socket.takes(), 0).isPart()
                ? Titles.moduleIn(trial.node(new Additions(trial).addAsset(socket.takes()))).stream()
                        .flatMap(module -> schema.variants((ValueType.Family) module.presentType()).stream())
                        .filter(dialects::has)
                        .toList()
                : List.of();
    }

    /** What it led to stays in the project. */
    static void cut(Draft draft, Wire wire) {
        switch (wire.socket().kind()) {
            case LAUNCHES -> draft.removeElement(wire.reference().parent());
            case LIST -> draft.removeElement(wire.reference());
            case TRIGGER, SINGLE -> draft.set(wire.socket().place(), null);
        }
    }

    static void limitDepth(Draft draft, AssetKey emitter, int limit) {
        draft.set(emitter, Network.TRIGGERS + "/maximumRecursionDepth", limit);
    }

    /** Such as "an emitter". */
    static String kindOf(String list) {
        String kind = Titles.kindOf(list).toLowerCase(Locale.ROOT);
        return ("aeiou".indexOf(kind.charAt(0)) < 0 ? "a " : "an ") + kind;
    }

    static String quoted(Network network, AssetKey asset) {
        return "“" + network.titleOf(asset) + "”";
    }

    private static void trigger(Draft draft, Socket socket, AssetKey target) {
        boolean fresh = false;
        for (Address optional : List.of(socket.place().parent(), socket.place())) {
            Node node = draft.node(optional);
            fresh = node.value() == null;
            if (fresh) {
                draft.set(optional, new Defaults(draft.schema()).whenPresent(Objects.requireNonNull(node.field())));
            }
        }
        Address launch = Pick.launchesIn(draft.node(socket.place())).getFirst().address();
        draft.set(launch.then("emitterDescriptorId"), target.id());
        if (fresh) {
            draft.set(launch.then("timeRange").then("duration"), Additions.TRIGGERED_DURATION);
        }
        deepen(draft, socket.owner(), target);
    }

    /** Raises depth limits just enough for a new wire, and those after it, to fire. A recursion gets no deeper. */
    private static void deepen(Draft draft, AssetKey parent, AssetKey child) {
        Network network = new Network(draft.root());
        Stream.concat(Stream.of(parent), network.lineFrom(child).stream())
                .forEach(each -> network.emitter(each)
                        .map(Emitter::spawnTriggerDescriptor)
                        .filter(triggers -> Integer.compareUnsigned(
                                        triggers.maximumRecursionDepth(),
                                        network.depthOf(each).orElse(0))
                                <= 0)
                        .ifPresent(_ ->
                                limitDepth(draft, each, network.depthOf(each).orElse(0) + 1)));
    }

    private static boolean isConfetti(Network network, Socket socket) {
        return network.emitter(socket.owner())
                .filter(emitter -> emitter.dialect() == Dialect.CONFETTI)
                .isPresent();
    }

    /** Deletes assets, and the wires to them. */
    static void delete(Draft draft, List<AssetKey> assets) {
        for (AssetKey asset : assets) {
            // Last first, so that taking an entry out of a list moves none that is still to come.
            new Network(draft.root())
                    .wires().reversed().stream()
                            .filter(wire -> wire.target().equals(asset)
                                    && !assets.contains(wire.socket().owner()))
                            .forEach(wire -> cut(draft, wire));
        }
        assets.forEach(draft::delete);
        draft.tidy();
    }
}
