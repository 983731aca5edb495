package mote.editor.panel.graph;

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
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ProjectTemplates;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.ModuleVariant;
import org.jspecify.annotations.Nullable;

/** The graph's undoable edits. Each also saves the nodes' positions, so that no edit rearranges them. */
final class GraphEdits {
    private final Document document;
    private final Selection selection;
    private final Consumer<String> refuse;

    /** Parts that have been wired here, which stay visible although they may have only one user. */
    private final Set<AssetKey> kept = new HashSet<>();

    private boolean allParts;
    private @Nullable GraphLayout cachedLayout;

    GraphEdits(Document document, Selection selection, Consumer<String> refuse) {
        this.document = document;
        this.selection = selection;
        this.refuse = refuse;
        document.projectProperty().subscribe(_ -> cachedLayout = null);
        document.whenOpened(() -> {
            kept.clear();
            cachedLayout = null;
        });
    }

    GraphLayout layout() {
        if (cachedLayout == null) {
            cachedLayout = GraphLayout.of(new GraphModel(document.root()), asset -> allParts || kept.contains(asset));
        }
        return cachedLayout;
    }

    void showAllParts(boolean all) {
        allParts = all;
        cachedLayout = null;
    }

    void savePositions(String name, GraphLayout moved) {
        document.edit(name, draft -> SavedNodePositions.save(draft, moved.positions()));
    }

    void arrange() {
        savePositions(
                "Arrange graph",
                new GraphLayout(
                        layout().model(),
                        AutoLayout.arrange(
                                layout().model(),
                                List.copyOf(layout().graphNodes().values()))));
    }

    void connect(Socket socket, AssetKey target) {
        WireEdits.refusal(layout().model(), socket, target).ifPresentOrElse(refuse, () -> {
            kept.add(target);
            edit("Wire " + socket.label().toLowerCase(Locale.ROOT), draft -> WireEdits.connect(draft, socket, target));
        });
    }

    void cut(Wire wire) {
        WireEdits.refusal(layout().model(), wire).ifPresentOrElse(refuse, () -> {
            kept.add(wire.target());
            edit("Cut wire", draft -> WireEdits.cut(draft, wire));
        });
    }

    void limitDepth(Wire wire, int limit) {
        edit(
                "Change depth limit",
                draft -> WireEdits.limitDepth(draft, wire.socket().owner(), limit));
    }

    void delete(List<AssetKey> assets) {
        GraphModel model = layout().model();
        model.wires().stream()
                .filter(wire -> assets.contains(wire.target())
                        && !assets.contains(wire.socket().owner()))
                .flatMap(wire -> WireEdits.refusal(model, wire).stream())
                .findFirst()
                .ifPresentOrElse(refuse, () -> {
                    if (!assets.isEmpty()) {
                        edit(
                                assets.size() == 1 ? "Delete " + model.titleOf(assets.getFirst()) : "Delete nodes",
                                draft -> WireEdits.delete(draft, assets));
                    }
                });
    }

    /** Adds an emitter that nothing starts yet. */
    void addEmitter(Point2D position) {
        add("Add emitter", position, draft -> ProjectTemplates.addSubEmitter(draft));
    }

    /** The choices for a socket's wire that is dropped on the background: new assets first, then existing ones. */
    List<SearchItem> choicesFor(Socket socket, Point2D position) {
        GraphModel model = layout().model();
        String kind = DisplayNames.kindOf(socket.acceptedList()).toLowerCase(Locale.ROOT);
        List<SearchItem> items = new ArrayList<>();
        for (ModuleVariant type : WireEdits.typesFor(model, socket, document.schema())) {
            items.add(SearchItem.of(
                            type.label(),
                            () -> add(
                                    "Add " + type.label().toLowerCase(Locale.ROOT),
                                    position,
                                    draft -> WireEdits.create(draft, socket, type)))
                    .withNote("New")
                    .withHelp(type.help()));
        }
        if (items.isEmpty() && !new AssetKey(socket.acceptedList(), 0).isFile()) {
            items.add(SearchItem.of(
                    "New " + kind, () -> add("Add " + kind, position, draft -> WireEdits.create(draft, socket, null))));
        }
        model.assets().stream()
                .filter(asset -> asset.list().equals(socket.acceptedList())
                        && WireEdits.refusal(model, socket, asset).isEmpty())
                .map(asset -> SearchItem.of(model.titleOf(asset), () -> connect(socket, asset))
                        .withNote(
                                asset.isEmitter() || model.usersOf(asset).isEmpty()
                                        ? "In the project"
                                        : "From "
                                                + model.titleOf(
                                                        model.usersOf(asset).getFirst())))
                .forEach(items::add);
        return items;
    }

    /** The choices of socket, among those given, that an asset fits. */
    List<SearchItem> choicesFor(AssetKey asset, Stream<Socket> sockets) {
        GraphModel model = layout().model();
        return sockets.filter(socket -> WireEdits.refusal(model, socket, asset).isEmpty())
                .map(socket -> SearchItem.of(
                        model.titleOf(socket.owner()) + ": " + socket.label(), () -> connect(socket, asset)))
                .toList();
    }

    /** Adds a node with its plug at a position. */
    private void add(String name, Point2D position, Function<ProjectDraft, AssetKey> make) {
        List<AssetKey> made = new ArrayList<>();
        edit(name, draft -> {
            AssetKey asset = make.apply(draft);
            made.add(asset);
            kept.add(asset);
            SavedNodePositions.save(
                    draft,
                    Map.of(asset, position.subtract(new GraphNode(asset, Point2D.ZERO, List.of(), List.of()).plug())));
        });
        made.forEach(selection::select);
    }

    private void edit(String name, Consumer<ProjectDraft> change) {
        Map<AssetKey, Point2D> positions = layout().positions();
        document.edit(name, draft -> {
            SavedNodePositions.save(draft, positions);
            change.accept(draft);
            SavedNodePositions.save(draft, Map.of());
        });
    }
}
