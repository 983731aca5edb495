package mote.editor.model.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.GroupEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Node;
import mote.model.material.MaterialGraph;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/** The selected items, shared by every panel. An empty selection stands for the project's own settings. */
public final class Selection {
    private final Document document;
    private final ObjectProperty<List<SelectedItem>> items = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<@Nullable JsonPath> focus = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable MaterialNodeRef> materialNode = new SimpleObjectProperty<>();
    private final List<Consumer<JsonPath>> onReveal = new ArrayList<>();

    /** A node of a material graph, by its id. */
    public record MaterialNodeRef(AssetKey material, int node) {}

    public Selection(Document document) {
        this.document = document;
        document.projectProperty().subscribe(_ -> select(items.get()));
        document.whenOpened(this::selectFirstEmitter);
        selectFirstEmitter();
    }

    /** The selected items, in the order of selection. All of them exist in the project. */
    public ObservableValue<List<SelectedItem>> items() {
        return items;
    }

    public void select(List<SelectedItem> wanted) {
        List<SelectedItem> present = wanted.stream()
                .filter(item -> item.isIn(document.root()))
                .distinct()
                .toList();
        if (!present.equals(items.get())) {
            materialNode.set(null);
            items.set(present);
        }
    }

    public void select(AssetKey asset) {
        select(List.of(SelectedItem.of(asset)));
    }

    /** Applies an edit as one undo step, and selects the items that it returns. */
    public void editAndSelect(String name, Function<ProjectDraft, List<SelectedItem>> edit) {
        List<SelectedItem> created = new ArrayList<>();
        document.edit(name, draft -> created.addAll(edit.apply(draft)));
        select(created);
    }

    /** The selected assets, without duplicates. */
    public List<AssetKey> assets() {
        return items.get().stream().map(SelectedItem::asset).distinct().toList();
    }

    /**
     * The selected assets, with each group replaced by its emitters and each nested effect by the effect that it plays.
     */
    public List<AssetKey> contents() {
        return items.get().stream()
                .flatMap(item ->
                        item.carrier(document.root()).map(this::contentsOf).orElseGet(() -> Stream.of(item.asset())))
                .distinct()
                .toList();
    }

    /** The selected groups and nested effects. */
    public List<Node> carriers() {
        return items.get().stream()
                .flatMap(item -> item.carrier(document.root()).stream())
                .toList();
    }

    /** The {@link EmitterLaunch} of each selected emitter that has one. */
    public List<Node> launches() {
        return items.get().stream()
                .flatMap(item -> item.launch(document.root(), document.references()).stream())
                .toList();
    }

    /**
     * The property last edited, which the curve and gradient panels follow. After an edit it can point at nothing, or
     * at a value of another type.
     */
    public ObjectProperty<@Nullable JsonPath> focus() {
        return focus;
    }

    /** The node that is being edited within the selected items, if one is. It may have been deleted. */
    public ObjectProperty<@Nullable MaterialNodeRef> materialNode() {
        return materialNode;
    }

    /** Selects the item that holds a property, and asks views to scroll to that property. */
    public void reveal(JsonPath property) {
        Project project = document.project();
        Optional<Node> launch = Stream.iterate(property, address -> !address.isRoot(), JsonPath::parent)
                .flatMap(address -> document.root().find(address).stream())
                .filter(node -> node.value() instanceof EmitterLaunch started
                        && AssetKey.emitter(started.emitterDescriptorId())
                                .in(project)
                                .isPresent())
                .findFirst();
        select(launch
                .map(node -> SelectedItem.ofLaunch(node, project))
                .or(() -> AssetKey.containing(property, project)
                        .map(document.references()::ownerOf)
                        .map(SelectedItem::of))
                .stream()
                .toList());
        materialNode.set(Stream.iterate(property, address -> !address.isRoot(), JsonPath::parent)
                .flatMap(address -> document.root().find(address).stream())
                .flatMap(node -> node.value() instanceof MaterialGraph.Entry entry
                        ? Stream.of(new MaterialNodeRef(
                                AssetKey.containing(property, project).orElseThrow(), entry.id()))
                        : Stream.empty())
                .findFirst()
                .orElse(null));
        focus.set(property);
        onReveal.forEach(listener -> listener.accept(property));
    }

    public void whenRevealed(Consumer<JsonPath> listener) {
        onReveal.add(listener);
    }

    private Stream<AssetKey> contentsOf(Node carrier) {
        return carrier.value() instanceof Effect.Nested nested
                ? Stream.of(AssetKey.effect(nested.effectId()))
                : GroupEdits.membersOf(carrier).stream()
                        .map(launch -> SelectedItem.ofLaunch(launch, document.project())
                                .asset());
    }

    private void selectFirstEmitter() {
        Project project = document.project();
        focus.set(null);
        select(
                SelectedItem.launchesIn(document.root()
                                .find(AssetLibrary.addressOf(AssetLibrary.EFFECTS))
                                .orElseThrow())
                        .stream()
                        .limit(1)
                        .map(launch -> SelectedItem.ofLaunch(launch, project))
                        .toList());
    }
}
