package mote.editor.panel.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import mote.base.math.Vec2;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.MaterialEdits;
import mote.editor.model.edit.MaterialLayout;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.panel.graph.MaterialNodeView.Port;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.control.SearchItem;
import mote.model.material.CheckedGraph;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialGraph.Entry;
import mote.model.material.MaterialOutput;
import mote.model.project.AssetLibrary;
import org.jspecify.annotations.Nullable;

/** The state and the gestures of a material's graph. An edit that would make it invalid is refused. */
final class MaterialController extends NodeController<Integer> {
    private static final MaterialGraph EMPTY = new MaterialGraph(List.of(), List.of());

    private final Document document;
    private final Selection selection;
    private final Consumer<String> refuse;
    private final BiConsumer<List<SearchItem>, PointerState> showChoices;
    private AssetKey material = new AssetKey(AssetLibrary.MATERIALS, 0);
    private CheckedGraph checked = new CheckedGraph(EMPTY);
    private final Map<Integer, MaterialNodeView> nodes = new LinkedHashMap<>();
    private List<Integer> selected = List.of();
    private MaterialGraph.@Nullable Wire selectedWire;
    private @Nullable PendingWire pendingWire;
    private MaterialGraph copied = EMPTY;

    /** A wire that is being dragged. The refusal is why it cannot end where it is; empty if it can. */
    record PendingWire(Port from, Point2D end, String refusal) {}

    MaterialController(
            Document document,
            Selection selection,
            Consumer<String> refuse,
            BiConsumer<List<SearchItem>, PointerState> showChoices) {
        this.document = document;
        this.selection = selection;
        this.refuse = refuse;
        this.showChoices = showChoices;
        // Copied nodes may refer to the project's images.
        document.whenOpened(() -> copied = EMPTY);
    }

    /** Shows a material as the project has it now, or nothing. */
    void show(@Nullable AssetKey shown) {
        if (shown != null && !shown.equals(material)) {
            material = shown;
            selected = List.of();
        }
        checked = new CheckedGraph(
                shown == null
                        ? EMPTY
                        : MaterialEdits.graphOf(shown, document.project()).orElse(EMPTY));
        showMoved(List.of(), Point2D.ZERO);
    }

    AssetKey material() {
        return material;
    }

    CheckedGraph checked() {
        return checked;
    }

    MaterialNodeView node(int id) {
        return Objects.requireNonNull(nodes.get(id));
    }

    /** Returns those whose nodes exist. */
    List<MaterialGraph.Wire> wires() {
        return checked.graph().wires().stream()
                .filter(wire -> nodes.containsKey(wire.from()) && nodes.containsKey(wire.to()))
                .toList();
    }

    Optional<MaterialGraph.Wire> selectedWire() {
        return Optional.ofNullable(selectedWire).filter(wires()::contains);
    }

    Optional<PendingWire> pendingWire() {
        return Optional.ofNullable(pendingWire);
    }

    Point2D pointOf(Port port) {
        return node(port.node()).pointOf(port);
    }

    List<Point2D> routeOf(MaterialGraph.Wire wire) {
        return GraphLayout.route(
                pointOf(new Port(wire.from(), wire.output(), true)), pointOf(new Port(wire.to(), wire.input(), false)));
    }

    Optional<Port> portAt(PointerState pointer) {
        return nearestPort(pointer, id -> node(id).ports(), this::pointOf);
    }

    Optional<MaterialGraph.Wire> wireAt(PointerState pointer) {
        return nearestWire(pointer, wires(), this::routeOf);
    }

    @Override
    Map<Integer, Rectangle2D> bounds() {
        Map<Integer, Rectangle2D> bounds = new LinkedHashMap<>();
        nodes.forEach((id, node) -> bounds.put(id, node.bounds()));
        return bounds;
    }

    @Override
    List<Integer> storedSelection() {
        return selected.stream().filter(nodes::containsKey).toList();
    }

    @Override
    void select(List<Integer> ids) {
        selected = List.copyOf(ids);
        selection.materialNode().set(ids.isEmpty() ? null : new Selection.MaterialNodeRef(material, ids.getLast()));
    }

    @Override
    void showMoved(List<Integer> moved, Point2D by) {
        nodes.clear();
        List<Entry> entries = checked.graph().nodes();
        (entries.size() > MaterialGraph.MAX_NODES ? List.<Entry>of() : entries)
                .forEach(entry -> nodes.putIfAbsent(
                        entry.id(), MaterialNodeView.of(entry, moved.contains(entry.id()) ? by : Point2D.ZERO)));
    }

    @Override
    void saveMoved(String name) {
        Map<Integer, Vec2> positions =
                selected().stream().collect(Collectors.toMap(id -> id, id -> positionOf(node(id).corner())));
        edit(name, edits -> edits.move(positions));
    }

    @Override
    DragGesture press(PointerState press) {
        selectedWire = null;
        return portAt(press)
                .map(this::dragWire)
                .or(() -> keyAt(press).map(id -> move(id, press)))
                .orElseGet(() -> {
                    selectedWire = wireAt(press).orElse(null);
                    return selectedWire == null ? boxSelect(press) : DragGesture.NONE;
                });
    }

    @Override
    void deleteSelected() {
        selectedWire().ifPresentOrElse(this::cut, () -> {
            List<Integer> removed = selectedEntries().stream().map(Entry::id).toList();
            if (!removed.isEmpty()) {
                edit(removed.size() == 1 ? "Delete node" : "Delete nodes", edits -> edits.delete(removed));
            } else if (!selected().isEmpty()) {
                refuse.accept("A graph needs its Output node.");
            }
        });
    }

    void cut(MaterialGraph.Wire wire) {
        edit("Cut wire", edits -> edits.cut(wire::equals));
    }

    void copy() {
        copied = new MaterialGraph(selectedEntries(), wires());
    }

    void paste() {
        addNodes("Paste nodes", draft -> new MaterialEdits(draft, material).paste(copied));
    }

    void duplicate() {
        MaterialGraph originals = new MaterialGraph(selectedEntries(), wires());
        addNodes("Duplicate nodes", draft -> new MaterialEdits(draft, material).paste(originals));
    }

    void arrange() {
        edit("Arrange graph", MaterialEdits::arrange);
    }

    /** Offers every node, or those that a loose wire fits. The one chosen is added at the pointer. */
    void offerNodes(PointerState pointer, @Nullable Port loose) {
        int unused = IntStream.iterate(0, id -> id + 1)
                .filter(id -> !nodes.containsKey(id))
                .findFirst()
                .orElseThrow();
        Point2D at = view().positionAt(pointer.at())
                .subtract(
                        loose == null || loose.isOutput() ? 0 : MaterialLayout.WIDTH,
                        loose == null ? 0 : GraphNode.HEADER + 11);
        List<SearchItem> items = new ArrayList<>();
        for (MaterialNodeMenu.Choice choice : MaterialNodeMenu.choices(document.schema(), document.project())) {
            Entry entry = new Entry(unused, positionOf(at), choice.node());
            MaterialGraph trial = new MaterialGraph(
                    Stream.concat(checked.graph().nodes().stream(), Stream.of(entry))
                            .toList(),
                    checked.graph().wires());
            Optional<Port> end = loose == null
                    ? Optional.empty()
                    : fittingPort(trial, loose, MaterialNodeView.of(entry, Point2D.ZERO));
            if (loose == null || end.isPresent()) {
                items.add(SearchItem.of(
                                choice.label(),
                                () -> addNodes("Add " + choice.label().toLowerCase(Locale.ROOT), draft -> {
                                    int id = choice.addTo(draft, material, entry.position());
                                    end.ifPresent(port -> new MaterialEdits(draft, material)
                                            .connect(between(
                                                    Objects.requireNonNull(loose),
                                                    new Port(id, port.name(), port.isOutput()))));
                                    return List.of(id);
                                }))
                        .withNote(choice.category())
                        .withHelp(choice.help()));
            }
        }
        showChoices.accept(items, pointer);
    }

    /** Returns why two ports cannot be wired, or nothing. */
    String refusalOf(Port from, Port to) {
        return from.isOutput() == to.isOutput()
                ? "A wire runs from an output, on the right of a node, to an input."
                : newErrorIn(checked.graph().with(between(from, to)));
    }

    private List<Entry> selectedEntries() {
        return checked.graph().nodes().stream()
                .filter(entry -> selected().contains(entry.id()) && !(entry.node() instanceof MaterialOutput))
                .toList();
    }

    private DragGesture dragWire(Port from) {
        return DragGesture.of(
                        pointer -> pendingWire = new PendingWire(
                                from,
                                view().positionAt(pointer.at()),
                                targetAt(from, pointer)
                                        .map(to -> refusalOf(from, to))
                                        .orElse("")),
                        () -> {
                            if (pendingWire != null) {
                                drop(from, PointerState.at(view().pixelOf(pendingWire.end())));
                            }
                        })
                .followedBy(() -> pendingWire = null);
    }

    private void drop(Port from, PointerState pointer) {
        Port to = targetAt(from, pointer).orElse(null);
        if (to == null && keyAt(pointer).isEmpty()) {
            offerNodes(pointer, from);
        } else if (to != null && from.isOutput() == to.isOutput()) {
            refuse.accept(refusalOf(from, to));
        } else if (to != null) {
            edit("Wire nodes", edits -> edits.connect(between(from, to)));
        }
    }

    /** Another node's body stands for the port that fits best. */
    private Optional<Port> targetAt(Port from, PointerState pointer) {
        return portAt(pointer)
                .filter(port -> !port.equals(from))
                .or(() -> keyAt(pointer)
                        .filter(id -> id != from.node())
                        .map(this::node)
                        .flatMap(node -> fittingPort(checked.graph(), from, node)
                                .or(() -> node.ports()
                                        .filter(port -> port.isOutput() != from.isOutput())
                                        .findFirst())));
    }

    /** Prefers a free input, and one with a value of its own to a UV or a time, unless the wire is a UV too. */
    private Optional<Port> fittingPort(MaterialGraph graph, Port from, MaterialNodeView node) {
        boolean carriesUv = from.name().equalsIgnoreCase("uv");
        return node.ports()
                .filter(port -> port.isOutput() != from.isOutput())
                .sorted(Comparator.comparing((Port port) -> graph.wires().stream()
                                .anyMatch(wire ->
                                        wire.to() == port.node() && wire.input().equals(port.name())))
                        .thenComparing(port -> !carriesUv
                                && node.inputs().stream()
                                        .anyMatch(input -> input.key().equals(port.name())
                                                && !input.unwired().isEmpty())))
                .filter(port -> newErrorIn(graph.with(between(from, port))).isEmpty())
                .findFirst();
    }

    private static MaterialGraph.Wire between(Port one, Port other) {
        return one.isOutput()
                ? new MaterialGraph.Wire(one.node(), one.name(), other.node(), other.name())
                : between(other, one);
    }

    /** Returns a sentence, or nothing. A graph that came with errors can still be edited. */
    private String newErrorIn(MaterialGraph edited) {
        List<String> known =
                checked.errors().stream().map(CheckedGraph.GraphError::message).toList();
        return new CheckedGraph(edited)
                .errors().stream()
                        .map(CheckedGraph.GraphError::message)
                        .filter(message -> !known.contains(message))
                        .map(message -> message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1) + ".")
                        .findFirst()
                        .orElse("");
    }

    private void addNodes(String name, Function<ProjectDraft, List<Integer>> add) {
        List<Integer> added = new ArrayList<>();
        if (editDraft(name, draft -> added.addAll(add.apply(draft)))) {
            select(added);
        }
    }

    private void edit(String name, Consumer<MaterialEdits> change) {
        editDraft(name, draft -> change.accept(new MaterialEdits(draft, material)));
    }

    /** Returns false if it is refused. */
    private boolean editDraft(String name, Consumer<ProjectDraft> change) {
        ProjectDraft trial = new ProjectDraft(document.schema(), document.project());
        change.accept(trial);
        String refusal = newErrorIn(new MaterialEdits(trial, material).graph());
        if (refusal.isEmpty()) {
            document.edit(name, draft -> draft.replace(trial.project()));
        }
        refuse.accept(refusal);
        return refusal.isEmpty();
    }

    private static Vec2 positionOf(Point2D point) {
        return new Vec2((float) Math.rint(point.getX()), (float) Math.rint(point.getY()));
    }
}
