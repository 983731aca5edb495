package mote.editor.inspector;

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
import mote.editor.control.Change;
import mote.editor.control.UndoableChange;
import mote.editor.edit.Dialects;
import mote.editor.edit.Draft;
import mote.editor.studio.Studio;
import mote.json.Address;
import mote.schema.Node;
import org.controlsfx.control.PropertySheet;
import org.jspecify.annotations.Nullable;

/** A row as an item of the property sheet, and its editors' way to the document. */
public final class Setting implements PropertySheet.Item {
    private final Studio studio;
    private final ObjectProperty<Row> row;
    private final Supplier<Dialects> dialects;
    private final BooleanProperty folded = new SimpleBooleanProperty();

    Setting(Studio studio, Row row, Supplier<Dialects> dialects) {
        this.studio = studio;
        this.row = new SimpleObjectProperty<>(row);
        this.dialects = dialects;
    }

    public Studio studio() {
        return studio;
    }

    /** What the row's editor shows. A heading has nothing. */
    public Bundle values() {
        return Objects.requireNonNull(row.get().shown());
    }

    /** Starts one undo step that changes every value of the row. They must be of this type. */
    public <T> Change<T> change(Class<T> type) {
        Bundle start = values();
        return UndoableChange.begin(
                studio.document(),
                "Change " + subject(),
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
        Bundle shown = row.get().shown();
        if (shown != null) {
            studio.selection().focus().set(shown.first().address());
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
        Bundle shown = row.get().shown();
        return shown == null ? null : shown.first().value();
    }

    @Override
    public void setValue(Object value) {
        change(Object.class).make(_ -> value);
    }

    @Override
    public Optional<ObservableValue<?>> getObservableValue() {
        return Optional.of(row);
    }

    ObjectProperty<Row> row() {
        return row;
    }

    BooleanProperty folded() {
        return folded;
    }

    Dialects dialects() {
        return dialects.get();
    }

    /** What undo steps call it: "size minimum" says more than "minimum". */
    String subject() {
        List<String> labels = Arrays.stream(row.get().path().split("/", -1))
                .filter(label -> !label.matches("\\d*"))
                .toList();
        return String.join(
                        " ", labels.subList(Math.max(Math.min(1, labels.size() - 1), labels.size() - 2), labels.size()))
                .toLowerCase(Locale.ROOT);
    }

    /** One undo step that does the same at each of a bundle's addresses, and clears away what that leaves unused. */
    void edit(String name, Bundle places, BiConsumer<Draft, Address> edit) {
        studio.document().edit(name, draft -> {
            eachOf(places, draft, address -> edit.accept(draft, address));
            draft.tidy();
        });
    }

    /** A field can be left, and so commit, just after what it edited has gone. */
    private static void eachOf(Bundle places, Draft draft, Consumer<Address> edit) {
        for (Node place : places.nodes()) {
            draft.root()
                    .find(place.address())
                    .filter(now -> now.type().equals(place.type()))
                    .ifPresent(now -> edit.accept(now.address()));
        }
    }
}
