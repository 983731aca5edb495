package mote.editor.ui.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.ui.control.UndoableValueEdit;
import mote.editor.ui.control.ValueEditSession;
import mote.kernel.schema.Node;
import org.jspecify.annotations.Nullable;

/** The curves, or the gradients, of the selection, and which of them is being edited. */
public final class SelectedCurvesOrGradients<T> {
    private final Document document;
    private final Selection selection;
    private final Class<T> type;
    private final List<Runnable> listeners = new ArrayList<>();
    private List<CurveOrGradientRef> all = List.of();
    private @Nullable CurveOrGradientRef active;

    public SelectedCurvesOrGradients(Document document, Selection selection, Class<T> type) {
        this.document = document;
        this.selection = selection;
        this.type = type;
        document.projectProperty().addListener((_, _, _) -> refresh());
        selection.items().addListener((_, _, _) -> refresh());
        selection.focus().subscribe(_ -> refresh());
    }

    public List<CurveOrGradientRef> all() {
        return all;
    }

    public Optional<CurveOrGradientRef> active() {
        return Optional.ofNullable(active);
    }

    public void activate(JsonPath property) {
        selection.focus().set(property);
    }

    /** The value at a path; empty if an edit has removed it. */
    public Optional<T> valueAt(JsonPath property) {
        return document.root()
                .find(property)
                .map(Node::value)
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** Runs the listener now, and after every change to the project, the selection or the active property. */
    public void subscribe(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** Starts one undo step that changes the active property. */
    public ValueEditSession<T> change(String name) {
        Optional<JsonPath> path = active().map(CurveOrGradientRef::address);
        return UndoableValueEdit.begin(
                document,
                name,
                (draft, fromStart) -> path.ifPresent(address -> draft.set(
                        address,
                        fromStart.apply(type.cast(
                                Objects.requireNonNull(draft.node(address).value()))))));
    }

    private void refresh() {
        all = CurveOrGradientRef.of(type, selection.assets(), document.root());
        active = Stream.of(selection.focus().get(), active == null ? null : active.address())
                .flatMap(wanted ->
                        all.stream().filter(property -> property.address().equals(wanted)))
                .findFirst()
                .or(() -> all.stream().findFirst())
                .orElse(null);
        listeners.forEach(Runnable::run);
    }
}
