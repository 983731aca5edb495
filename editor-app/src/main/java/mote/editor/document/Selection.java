package mote.editor.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Groups;
import mote.editor.edit.Pick;
import mote.json.Address;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;
import org.jspecify.annotations.Nullable;

/** What the designer is working on, shared by every panel. With nothing picked, it is the project's own settings. */
public final class Selection {
    private final Document document;
    private final ObjectProperty<List<Pick>> picks = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<@Nullable Address> focus = new SimpleObjectProperty<>();
    private final List<Consumer<Address>> onReveal = new ArrayList<>();

    public Selection(Document document) {
        this.document = document;
        document.projectProperty().subscribe(_ -> select(picks.get()));
        document.whenOpened(this::selectFirstEmitter);
        selectFirstEmitter();
    }

    /** In the order picked. Every one of them is in the project. */
    public ObservableValue<List<Pick>> picks() {
        return picks;
    }

    public void select(List<Pick> wanted) {
        List<Pick> present = wanted.stream()
                .filter(pick -> pick.isIn(document.root()))
                .distinct()
                .toList();
        if (!present.equals(picks.get())) {
            picks.set(present);
        }
    }

    public void select(AssetKey asset) {
        select(List.of(Pick.of(asset)));
    }

    /** One undo step, after which what it made is selected. */
    public void make(String name, Function<Draft, List<Pick>> edit) {
        List<Pick> made = new ArrayList<>();
        document.edit(name, draft -> made.addAll(edit.apply(draft)));
        select(made);
    }

    /** The picked assets, each once. */
    public List<AssetKey> assets() {
        return picks.get().stream().map(Pick::asset).distinct().toList();
    }

    /** The same, but a group stands for its emitters, and an inner effect for the effect that it plays. */
    public List<AssetKey> contents() {
        return picks.get().stream()
                .flatMap(pick ->
                        pick.carrier(document.root()).map(this::heldBy).orElseGet(() -> Stream.of(pick.asset())))
                .distinct()
                .toList();
    }

    /** The picked groups and inner effects. */
    public List<Node> carriers() {
        return picks.get().stream()
                .flatMap(pick -> pick.carrier(document.root()).stream())
                .toList();
    }

    /** The {@link Launch} of each picked emitter that has one. */
    public List<Node> launches() {
        return picks.get().stream()
                .flatMap(pick -> pick.launch(document.root(), document.references()).stream())
                .toList();
    }

    /**
     * The property last worked on, which panels that edit one value at large follow. An edit can leave it pointing at
     * nothing, or at a value of another type.
     */
    public ObjectProperty<@Nullable Address> focus() {
        return focus;
    }

    /** Selects whatever holds a property, and asks views to bring that property into sight. */
    public void reveal(Address property) {
        Project project = document.project();
        Optional<Node> launch = Stream.iterate(property, address -> !address.isRoot(), Address::parent)
                .flatMap(address -> document.root().find(address).stream())
                .filter(node -> node.value() instanceof Launch started
                        && AssetKey.emitter(started.emitterDescriptorId())
                                .in(project)
                                .isPresent())
                .findFirst();
        select(launch
                .map(node -> Pick.ofLaunch(node, project))
                .or(() -> AssetKey.around(property, project)
                        .map(document.references()::homeOf)
                        .map(Pick::of))
                .stream()
                .toList());
        focus.set(property);
        onReveal.forEach(listener -> listener.accept(property));
    }

    public void whenRevealed(Consumer<Address> listener) {
        onReveal.add(listener);
    }

    private Stream<AssetKey> heldBy(Node carrier) {
        return carrier.value() instanceof Effect.Inner inner
                ? Stream.of(AssetKey.effect(inner.effectId()))
                : Groups.membersOf(carrier).stream()
                        .map(launch -> Pick.ofLaunch(launch, document.project()).asset());
    }

    private void selectFirstEmitter() {
        Project project = document.project();
        focus.set(null);
        select(Pick.launchesIn(
                        document.root().find(Library.addressOf(Library.EFFECTS)).orElseThrow())
                .stream()
                .limit(1)
                .map(launch -> Pick.ofLaunch(launch, project))
                .toList());
    }
}
