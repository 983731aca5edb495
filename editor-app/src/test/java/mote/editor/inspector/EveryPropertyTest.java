package mote.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.event.EventTarget;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Window;
import mote.editor.Desk;
import mote.editor.control.NumberField;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Dialects;
import mote.editor.edit.Pick;
import mote.project.Dialect;
import mote.project.FileRef;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Field;
import mote.schema.Node;
import mote.schema.ValueType;
import org.junit.jupiter.api.Test;

/**
 * Starts from a new project and, using only what the inspector's rows offer, switches on every optional part, adds to
 * every list and tries every type, working each editor that this brings up. The schema says what should have been
 * reached.
 */
class EveryPropertyTest extends Desk {
    /** Ids are never shown. The others are edited through menus and the outliner, and tested there. */
    private static final Set<String> ELSEWHERE = Set.of("Asset.id", "Asset.bindings", "Project.editor", "FileRef.path");

    private final ValueEditors editors = new ValueEditors();
    private final Set<String> reached = new HashSet<>();
    private final Set<Object> tried = new HashSet<>();
    private Dialects dialects;

    @Test
    void everyPropertyOfEveryTypeHasAWorkingEditor() {
        interact(() -> {
            Document document = studio.document();
            for (Dialect dialect : List.of(Dialect.MOTE, Dialect.CONFETTI)) {
                document.edit("Set up", draft -> {
                    draft.set(AssetKey.emitter(0), "dialect", dialect);
                    draft.set(new AssetKey(Library.SPAWNERS, 0), "spawnShape", null);
                    draft.add(Library.IMAGES, "", new FileRef("builtin:dot"));
                    draft.add(Library.MODELS, "", new FileRef("rock.obj"));
                });
                dialects = new Dialects(dialect == Dialect.CONFETTI, true);
                rows().forEach(this::explore);
            }
        });

        Set<String> expected = new TreeSet<>();
        collect(ValueType.Struct.of(Project.class), expected, new HashSet<>());
        assertThat(expected).hasSizeGreaterThan(300);
        expected.removeAll(reached);
        assertThat(expected).isEmpty();
    }

    private void explore(Row row) {
        Stream.of(row.slot(), row.module(), row.value())
                .filter(Objects::nonNull)
                .flatMap(layer -> Stream.iterate(layer.first(), node -> node.field() != null, Node::parent))
                .forEach(node -> reached.add(node.field().toString()));
        Bundle slot = row.slot();
        if (slot != null && slot.isOptional() && tried.add(List.of(slot.field().toString(), dialects))) {
            RowSwitch tick = new RowSwitch(setting(row));
            tick.show(row);
            attempt(row, tick::fire);
        }
        if (slot != null
                && slot.type() instanceof ValueType.ListOf
                && slot.isPresent()
                && tried.add(List.of(slot.field().toString(), slot.type(), dialects))) {
            attempt(
                    row,
                    ((ListEditor) editors.editorFor(setting(row)))
                            .offers()
                            .getFirst()
                            .action());
        }
        if (row.module() != null && tried.add(List.of(row.module().type(), dialects))) {
            TypeEditor.offers(setting(row), row.module()).stream()
                    .filter(offer -> !offer.current())
                    .forEach(offer -> attempt(row, offer.action()));
        }
        if (row.value() != null
                && row.rank() != Row.Rank.PREVIEW
                && tried.add(List.of(row.value().field().toString(), row.value().type(), "value"))) {
            work(row);
        }
        row.children().forEach(this::explore);
    }

    /** Explores what an edit of a row brings up, and takes the edit back. */
    private void attempt(Row row, Runnable edit) {
        Project before = studio.document().project();
        edit.run();
        assertThat(studio.document().project()).as(row.path()).isNotEqualTo(before);
        explore(rows().stream()
                .flatMap(Row::withDescendants)
                .filter(each -> each.slot() != null
                        && each.slot().addresses().equals(row.slot().addresses()))
                .findFirst()
                .orElseThrow());
        studio.document().undo();
    }

    private void work(Row row) {
        ValueEditor editor = editors.editorFor(setting(row));
        if (editor instanceof FileEditor) {
            // It loads a file before it edits, so it cannot be worked in one go. The journeys use it.
            return;
        }
        Region control = (Region) editor.getEditor();
        StackPane root = (StackPane) stage.getScene().getRoot();
        root.getChildren().add(control);
        editor.setValue(row.value());
        operate(control);
        root.getChildren().remove(control);

        Object after = studio.document()
                .root()
                .find(row.value().first().address())
                .orElseThrow()
                .value();
        assertThat(after).as(row.path()).isNotEqualTo(row.value().value());
        studio.document().undo();
    }

    private void operate(Region control) {
        Project before = studio.document().project();
        if (control instanceof CheckBox box) {
            box.fire();
        } else if (control.lookup(".number-field") instanceof NumberField number) {
            press(number, KeyCode.UP);
            if (studio.document().project().equals(before)) {
                press(number, KeyCode.DOWN);
            }
        } else if (control.lookup(".text-field") instanceof TextField text) {
            text.setText("424242");
            press(text, KeyCode.ENTER);
        } else {
            press(control, KeyCode.ENTER);
            Window popup = Window.getWindows().getLast();
            if (popup.getScene().getRoot().lookup(".hex") instanceof TextField hex) {
                hex.setText("#123456");
                hex.fireEvent(new ActionEvent());
            } else {
                ListView<?> list = (ListView<?>) popup.getScene().getRoot().lookup(".list-view");
                int last = list.getItems().size() - 1;
                list.getSelectionModel().select(list.getSelectionModel().getSelectedIndex() == last ? 0 : last);
                press(list, KeyCode.ENTER);
            }
            popup.hide();
        }
    }

    private static void press(EventTarget target, KeyCode key) {
        Event.fireEvent(target, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
    }

    private Setting setting(Row row) {
        return new Setting(studio, row, () -> dialects);
    }

    private List<Row> rows() {
        Document document = studio.document();
        RowLayout layout = new RowLayout(document.root(), dialects, editors::editsWhole);
        List<Row> rows = new ArrayList<>(layout.ofProject());
        for (AssetKey asset : List.of(AssetKey.emitter(0), AssetKey.effect(0))) {
            Bundle node = Bundle.of(
                    document.root().find(asset.addressIn(document.project())).orElseThrow());
            rows.addAll(layout.ofAssets(
                    asset.list(),
                    node,
                    Pick.of(asset).launch(document.root(), document.references()).stream()
                            .toList()));
        }
        return rows;
    }

    private void collect(ValueType type, Set<String> fields, Set<ValueType> seen) {
        switch (type) {
            case ValueType.Maybe(ValueType present) -> collect(present, fields, seen);
            case ValueType.ListOf(ValueType element) -> collect(element, fields, seen);
            case ValueType.Family family ->
                studio.document()
                        .schema()
                        .variants(family)
                        .forEach(variant -> variant.struct().ifPresent(struct -> collect(struct, fields, seen)));
            case ValueType.Struct struct
            when !struct.isTuple() && seen.add(struct) -> {
                for (Field field : struct.fields()) {
                    if (!ELSEWHERE.contains(field.toString())) {
                        if (struct.type() != Library.class) {
                            fields.add(field.toString());
                        }
                        collect(field.type(), fields, seen);
                    }
                }
            }
            default -> {}
        }
    }
}
