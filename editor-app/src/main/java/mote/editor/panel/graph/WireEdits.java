package mote.editor.panel.graph;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import org.jspecify.annotations.Nullable;

/** The edits that wires stand for, and the reasons for refusing them. */
final class WireEdits {

    private static final String COLLISION = "collisionEmitterSpawnContext";

    private WireEdits() {}

    /** Why a socket can take nothing at all. */
    static Optional<String> refusal(GraphModel model, Socket socket) {
        boolean collides = socket.acceptedList().equals(AssetLibrary.COLLIDERS)
                || socket.path().last().equals(COLLISION);
        return collides
                        && model.emitter(socket.owner())
                                .filter(emitter -> !emitter.rules().hasCollisions())
                                .isPresent()
                ? Optional.of(quoted(model, socket.owner()) + " is a Confetti emitter, and Confetti has no collisions.")
                : Optional.empty();
    }

    /** Why a socket cannot take an asset. */
    static Optional<String> refusal(GraphModel model, Socket socket, AssetKey target) {
        String name = quoted(model, target);
        if (target.isEffect()) {
            return Optional.of(name + " is an effect, which only the game can start.");
        } else if (!socket.acceptedList().equals(target.list())) {
            return Optional.of("“" + socket.label() + "” takes " + kindOf(socket.acceptedList()) + ", and " + name
                    + " is " + kindOf(target.list()) + ".");
        } else if (socket.kind() != Socket.Kind.LAUNCHES
                && model.wires().stream()
                        .anyMatch(wire ->
                                wire.socket().equals(socket) && wire.target().equals(target))) {
            return Optional.of(name + " is wired there already.");
        } else if (DisplayNames.moduleIn(model.nodeOf(target))
                .flatMap(Node::variant)
                .filter(variant ->
                        variant.isMoteOnly() && !dialectsOf(model, socket).has(variant))
                .isPresent()) {
            return Optional.of(quoted(model, socket.owner()) + " is a Confetti emitter, and Confetti has nothing like "
                    + name + ".");
        }
        return refusal(model, socket);
    }

    /** Why a wire cannot be cut. */
    static Optional<String> refusal(GraphModel model, Wire wire) {
        return wire.socket().kind() == Socket.Kind.SINGLE
                        && !(model.root().find(wire.reference()).orElseThrow().type() instanceof ValueType.Maybe)
                ? Optional.of(quoted(model, wire.socket().owner()) + " needs "
                        + kindOf(wire.target().list()) + ". Wire another in its place.")
                : Optional.empty();
    }

    /** Connects a socket. A list gains an entry; any other socket drops its old target, which stays in the project. */
    static void connect(ProjectDraft draft, Socket socket, AssetKey target) {
        switch (socket.kind()) {
            case LAUNCHES -> new HierarchyEdits(draft).launch(socket.owner(), target);
            case TRIGGER -> trigger(draft, socket, target);
            case LIST -> draft.append(socket.path(), target.id());
            case SINGLE -> draft.set(socket.path(), target.id());
        }
    }

    /** Wires a new asset to a socket: a module of this type, or else the default one of its list. */
    static AssetKey create(ProjectDraft draft, Socket socket, @Nullable ModuleVariant type) {
        if (socket.kind() == Socket.Kind.TRIGGER) {
            Field trigger = HierarchyEdits.triggers().stream()
                    .filter(field -> field.step().equals(socket.path().last()))
                    .findFirst()
                    .orElseThrow();
            AssetKey child = new HierarchyEdits(draft)
                    .addSubEmitter(socket.owner(), trigger)
                    .asset();
            raiseDepthLimits(draft, socket.owner(), child);
            return child;
        }
        AssetCreator creator = new AssetCreator(draft);
        AssetKey made = creator.addAsset(socket.acceptedList());
        if (type != null) {
            creator.switchType(
                    DisplayNames.moduleIn(draft.node(made)).orElseThrow().address(), type);
        }
        connect(draft, socket, made);
        return made;
    }

    /** The types of module that a socket can be given; none if it takes something else. */
    static List<ModuleVariant> typesFor(GraphModel model, Socket socket, Schema schema) {
        ProjectDraft trial = new ProjectDraft(schema, model.project());
        DialectPropertyFilter dialects = dialectsOf(model, socket);
        return new AssetKey(socket.acceptedList(), 0).isPart()
                ? DisplayNames.moduleIn(trial.node(new AssetCreator(trial).addAsset(socket.acceptedList()))).stream()
                        .flatMap(module -> schema.variants((ValueType.Family) module.presentType()).stream())
                        .filter(dialects::has)
                        .toList()
                : List.of();
    }

    /** Removes a wire. Its target stays in the project. */
    static void cut(ProjectDraft draft, Wire wire) {
        switch (wire.socket().kind()) {
            case LAUNCHES -> draft.removeElement(wire.reference().parent());
            case LIST -> draft.removeElement(wire.reference());
            case TRIGGER, SINGLE -> draft.set(wire.socket().path(), null);
        }
    }

    static void limitDepth(ProjectDraft draft, AssetKey emitter, int limit) {
        draft.set(emitter, GraphModel.TRIGGERS + "/maximumRecursionDepth", limit);
    }

    /** The name of an asset list with its article, such as "an emitter". */
    static String kindOf(String list) {
        String kind = DisplayNames.kindOf(list).toLowerCase(Locale.ROOT);
        return ("aeiou".indexOf(kind.charAt(0)) < 0 ? "a " : "an ") + kind;
    }

    static String quoted(GraphModel model, AssetKey asset) {
        return "“" + model.titleOf(asset) + "”";
    }

    private static void trigger(ProjectDraft draft, Socket socket, AssetKey target) {
        boolean fresh = false;
        for (JsonPath optional : List.of(socket.path().parent(), socket.path())) {
            Node node = draft.node(optional);
            fresh = node.value() == null;
            if (fresh) {
                draft.set(
                        optional, new DefaultValues(draft.schema()).whenPresent(Objects.requireNonNull(node.field())));
            }
        }
        JsonPath launch =
                SelectedItem.launchesIn(draft.node(socket.path())).getFirst().address();
        draft.set(launch.then("emitterDescriptorId"), target.id());
        if (fresh) {
            draft.set(launch.then("timeRange").then("duration"), AssetCreator.TRIGGERED_DURATION);
        }
        raiseDepthLimits(draft, socket.owner(), target);
    }

    /** Raises depth limits just enough for a new wire, and those after it, to fire. A recursion gets no deeper. */
    private static void raiseDepthLimits(ProjectDraft draft, AssetKey parent, AssetKey child) {
        GraphModel model = new GraphModel(draft.root());
        Stream.concat(Stream.of(parent), model.reachableFrom(child).stream())
                .forEach(each -> model.emitter(each)
                        .map(Emitter::spawnTriggerDescriptor)
                        .filter(triggers -> Integer.compareUnsigned(
                                        triggers.maximumRecursionDepth(),
                                        model.depthOf(each).orElse(0))
                                <= 0)
                        .ifPresent(
                                _ -> limitDepth(draft, each, model.depthOf(each).orElse(0) + 1)));
    }

    private static DialectPropertyFilter dialectsOf(GraphModel model, Socket socket) {
        return model.emitter(socket.owner())
                .map(emitter -> DialectPropertyFilter.of(emitter.dialect()))
                .orElse(DialectPropertyFilter.NATIVE);
    }

    /** Deletes assets, and the wires to them. */
    static void delete(ProjectDraft draft, List<AssetKey> assets) {
        for (AssetKey asset : assets) {
            // In reverse order, so that removing an element does not shift those still to be removed.
            new GraphModel(draft.root())
                    .wires().reversed().stream()
                            .filter(wire -> wire.target().equals(asset)
                                    && !assets.contains(wire.socket().owner()))
                            .forEach(wire -> cut(draft, wire));
        }
        assets.forEach(draft::delete);
        draft.deleteOrphans();
    }
}
