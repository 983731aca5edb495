package mote.editor.panel.inspector;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.control.UndoableValueEdit;
import mote.editor.ui.control.ValueEditSession;
import mote.kernel.schema.Node;
import org.controlsfx.control.PropertySheet;
import org.jspecify.annotations.Nullable;

/** A row as an item of the property sheet. Editors change the document through it. */
public final class PropertyItem implements PropertySheet.Item {
    private final EditorContext context;
    private final ObjectProperty<InspectorRow> row;
    private final Supplier<DialectPropertyFilter> dialects;
    private final BooleanProperty folded = new SimpleBooleanProperty();

    PropertyItem(EditorContext context, InspectorRow row, Supplier<DialectPropertyFilter> dialects) {
        this.context = context;
        this.row = new SimpleObjectProperty<>(row);
        this.dialects = dialects;
    }

    public EditorContext context() {
        return context;
    }

    /** The values that the row's editor shows. A heading has none. */
    public MultiSelectionValue values() {
        return Objects.requireNonNull(row.get().shown());
    }

    /** Starts one undo step that changes every value of the row. They must be of this type. */
    public <T> ValueEditSession<T> change(Class<T> type) {
        MultiSelectionValue start = values();
        return UndoableValueEdit.begin(
                context.document(),
                "Change " + undoName(),
                (draft, fromStart) -> eachOf(
                        start,
                        draft,
                        address -> draft.set(
                                address,
                                fromStart.apply(type.cast(Objects.requireNonNull(
                                        draft.node(address).value()))))));
    }

    /** Makes this the property that the curve and gradient panels follow. */
    public void focus() {
        MultiSelectionValue shown = row.get().shown();
        if (shown != null) {
            context.selection().focus().set(shown.first().address());
        }
    }

    @Override
    public Class<?> getType() {
        Object value = getValue();
        return value == null ? Void.class : value.getClass();
    }

    @Override
    public String getCategory() {
        return row.get().path().split("/", -1)[0];
    }

    @Override
    public String getName() {
        return row.get().label();
    }

    @Override
    public String getDescription() {
        return row.get().help();
    }

    @Override
    public @Nullable Object getValue() {
        MultiSelectionValue shown = row.get().shown();
        return shown == null ? null : shown.first().value();
    }

    @Override
    public void setValue(Object value) {
        change(Object.class).apply(_ -> value);
    }

    @Override
    public Optional<ObservableValue<?>> getObservableValue() {
        return Optional.of(row);
    }

    ObjectProperty<InspectorRow> row() {
        return row;
    }

    BooleanProperty folded() {
        return folded;
    }

    DialectPropertyFilter dialects() {
        return dialects.get();
    }

    /** Its name in undo steps, which includes its parent's: "size minimum" says more than "minimum". */
    String undoName() {
        List<String> labels = Arrays.stream(row.get().path().split("/", -1))
                .filter(label -> !label.matches("\\d*"))
                .toList();
        return String.join(
                        " ", labels.subList(Math.max(Math.min(1, labels.size() - 1), labels.size() - 2), labels.size()))
                .toLowerCase(Locale.ROOT);
    }

    /** Applies an edit to each selected value as one undo step, and deletes the assets that it leaves unused. */
    void edit(String name, MultiSelectionValue targets, BiConsumer<ProjectDraft, JsonPath> edit) {
        context.document().edit(name, draft -> {
            eachOf(targets, draft, address -> edit.accept(draft, address));
            draft.deleteOrphans();
        });
    }

    /**
     * Skips values that no longer exist: a field can lose the focus, and so commit, just after its value was deleted.
     */
    private static void eachOf(MultiSelectionValue targets, ProjectDraft draft, Consumer<JsonPath> edit) {
        for (Node target : targets.nodes()) {
            draft.root()
                    .find(target.address())
                    .filter(now -> now.type().equals(target.type()))
                    .ifPresent(now -> edit.accept(now.address()));
        }
    }
}
