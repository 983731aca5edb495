package mote.editor.panel.inspector;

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
import mote.base.json.JsonPath;
import mote.base.math.Vec2;
import mote.editor.EditorWindowFixture;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.MaterialEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.editor.model.edit.StageEdits;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.SearchItem;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.Node;
import mote.kernel.schema.RecordCopies;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.material.MaterialNode;
import mote.model.material.MaterialOutput;
import mote.model.project.AssetLibrary;
import mote.model.project.BillboardFacing;
import mote.model.project.BlendMode;
import mote.model.project.Dialect;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.FileRef;
import mote.model.project.Material;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.module.material.PatternNodes;
import org.junit.jupiter.api.Test;

/**
 * Starts from a new project and, using only what the inspector's rows offer, enables every optional part, adds to every
 * list and tries every type, operating each editor that this brings up. The schema says what should have been reached.
 */
class EveryPropertyTest extends EditorWindowFixture {
    /** Ids are never shown. The others are edited through menus, the outliner and the canvas, and tested there. */
    private static final Set<String> ELSEWHERE = Set.of(
            "Asset.id",
            "Asset.bindings",
            "Project.editor",
            "FileRef.path",
            "Entry.id",
            "Entry.position",
            "MaterialGraph.wires");

    private final ValueEditors editors = new ValueEditors();
    private final Set<String> reached = new HashSet<>();
    private final Set<Object> tried = new HashSet<>();
    private DialectPropertyFilter dialects;

    @Test
    void everyPropertyOfEveryTypeHasAWorkingEditor() {
        menu("Stage", "Add the mannequin");
        waitUntil(
                "it has bones",
                () -> StageEdits.bonesOf(
                                context.document().project(),
                                context.document().assets().get())
                        .findAny()
                        .isPresent());
        interact(() -> {
            Document document = context.document();
            for (Dialect dialect : List.of(Dialect.MOTE, Dialect.CONFETTI)) {
                document.edit("Set up", draft -> {
                    draft.set(AssetKey.emitter(0), "dialect", dialect);
                    draft.set(new AssetKey(AssetLibrary.SPAWNERS, 0), "spawnShape", null);
                    draft.set(
                            AssetKey.effect(0),
                            "emitterSpawnContexts/0/timeRange/startOn",
                            EmitterLaunch.StartOn.TRIGGER);
                    draft.set(AssetKey.effect(0), "detailLevels", List.of(new Effect.DetailLevel(30, 0.5f, 1)));
                    draft.add(AssetLibrary.IMAGES, "", new FileRef("builtin:dot"));
                    draft.add(AssetLibrary.MODELS, "", new FileRef("rock.obj"));
                });
                dialects = dialect == Dialect.CONFETTI ? DialectPropertyFilter.BOTH : DialectPropertyFilter.NATIVE;
                rows().forEach(this::explore);
            }
            // Some rows apply only to a sheet of several frames, to one facing or to one blend mode.
            document.edit("Set up", draft -> {
                draft.set(AssetKey.emitter(0), "dialect", Dialect.MOTE);
                draft.set(AssetKey.emitter(0), "shading/blend", BlendMode.ALPHA);
                draft.set(new AssetKey(AssetLibrary.SPRITE_SHEETS, 0), "frameCount", 4);
            });
            for (BillboardFacing facing : BillboardFacing.values()) {
                document.edit(
                        "Set up",
                        draft ->
                                draft.set(AssetKey.emitter(0), "renderConfiguration/configurationData/facing", facing));
                rows().forEach(this::explore);
            }
            for (Scenario.Motion motion : List.of(Scenario.Motion.ARC, Scenario.Motion.CIRCLE)) {
                document.edit("Set up", draft -> {
                    draft.set(JsonPath.parse("assets/stageModels/0/travelSpeed"), 1f);
                    new StageEdits(draft).addMotion("Motion", 0, motion, 2);
                });
                rows().forEach(this::explore);
            }
            document.edit("Set up", EveryPropertyTest::addEveryMaterialNode);
            rows().forEach(this::explore);
        });

        Set<String> expected = new TreeSet<>();
        collect(ValueType.Struct.of(Project.class), expected, new HashSet<>());
        assertThat(expected).hasSizeGreaterThan(300);
        expected.removeAll(reached);
        assertThat(expected).isEmpty();
    }

    private static void addEveryMaterialNode(ProjectDraft draft) {
        AssetKey material = draft.add(AssetLibrary.MATERIALS, "", Material.NEUTRAL);
        MaterialEdits edits = new MaterialEdits(draft, material);
        edits.convertRows();
        for (ModuleVariant variant : draft.schema().variants(new ValueType.Family(MaterialNode.class, null))) {
            MaterialNode node = (MaterialNode) new DefaultValues(draft.schema()).of(variant);
            if (!(node instanceof MaterialOutput)) {
                edits.add(
                        node instanceof PatternNodes.Shape shape
                                ? RecordCopies.with(shape, "kind", PatternNodes.Shape.Kind.STAR)
                                : node,
                        new Vec2(0, 0));
            }
        }
        edits.cut(_ -> true);
    }

    private void explore(InspectorRow row) {
        Stream.of(row.slot(), row.module(), row.value())
                .filter(Objects::nonNull)
                .flatMap(layer -> Stream.iterate(layer.first(), node -> node.field() != null, Node::parent))
                .forEach(node -> reached.add(node.field().toString()));
        MultiSelectionValue slot = row.slot();
        if (slot != null && slot.isOptional() && tried.add(List.of(slot.field().toString(), dialects))) {
            RowCheckBox checkBox = new RowCheckBox(item(row));
            checkBox.show(row);
            attempt(row, checkBox::fire);
        }
        if (slot != null
                && slot.type() instanceof ValueType.ListOf
                && slot.isPresent()
                && tried.add(List.of(slot.field().toString(), slot.type(), dialects))) {
            attempt(
                    row,
                    ((ListHeaderEditor) editors.editorFor(item(row)))
                            .items()
                            .getFirst()
                            .action());
        }
        if (row.module() != null && tried.add(List.of(row.module().type(), dialects))) {
            ModuleTypePicker.items(item(row), row.module()).stream()
                    .filter(item -> !item.current())
                    .forEach(searchItem -> attempt(row, searchItem.action()));
        }
        if (row.value() != null
                && row.kind() != InspectorRow.Kind.PREVIEW
                && tried.add(List.of(row.value().field().toString(), row.value().type(), "value"))) {
            editValue(row);
        }
        row.children().forEach(this::explore);
    }

    /** Explores the rows that an edit brings up, and undoes the edit. */
    private void attempt(InspectorRow row, Runnable edit) {
        Project before = context.document().project();
        edit.run();
        assertThat(context.document().project()).as(row.path()).isNotEqualTo(before);
        explore(rows().stream()
                .flatMap(InspectorRow::withDescendants)
                .filter(each -> each.slot() != null
                        && each.slot().addresses().equals(row.slot().addresses()))
                .findFirst()
                .orElseThrow());
        context.document().undo();
    }

    private void editValue(InspectorRow row) {
        ValueEditor editor = editors.editorFor(item(row));
        if (editor instanceof AssetFilePicker) {
            // It loads a file before it edits, so it cannot be operated synchronously. The window tests cover it.
            return;
        }
        Region control = (Region) editor.getEditor();
        StackPane root = (StackPane) stage.getScene().getRoot();
        root.getChildren().add(control);
        editor.setValue(row.value());
        operate(control);
        root.getChildren().remove(control);

        Object after = context.document()
                .root()
                .find(row.value().first().address())
                .orElseThrow()
                .value();
        assertThat(after).as(row.path()).isNotEqualTo(row.value().value());
        context.document().undo();
    }

    private void operate(Region control) {
        Project before = context.document().project();
        if (control instanceof CheckBox box) {
            box.fire();
        } else if (control.lookup(".number-field") instanceof NumberField number) {
            press(number, KeyCode.UP);
            if (context.document().project().equals(before)) {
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
                // An item that ends in dots asks a question first.
                int last = list.getItems().size()
                        - (((SearchItem) list.getItems().getLast()).label().endsWith("…") ? 2 : 1);
                list.getSelectionModel().select(list.getSelectionModel().getSelectedIndex() == last ? 0 : last);
                press(list, KeyCode.ENTER);
            }
            popup.hide();
        }
    }

    private static void press(EventTarget target, KeyCode key) {
        Event.fireEvent(target, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
    }

    private PropertyItem item(InspectorRow row) {
        return new PropertyItem(context, row, () -> dialects);
    }

    private List<InspectorRow> rows() {
        Document document = context.document();
        RowTreeBuilder layout = new RowTreeBuilder(document.root(), dialects, editors::editsWhole);
        List<InspectorRow> rows = new ArrayList<>(layout.ofProject());
        Stream<AssetKey> onStage = AssetKey.allIn(document.project()).stream().filter(AssetKey::isOnStage);
        for (AssetKey asset : Stream.concat(Stream.of(AssetKey.emitter(0), AssetKey.effect(0)), onStage)
                .toList()) {
            MultiSelectionValue node = MultiSelectionValue.of(
                    document.root().find(asset.addressIn(document.project())).orElseThrow());
            rows.addAll(layout.ofAssets(
                    asset.list(),
                    node,
                    SelectedItem.of(asset).launch(document.root(), document.references()).stream()
                            .toList()));
        }
        document.root().walk(node -> {
            if (node.value() instanceof MaterialNode && node.field() != null) {
                rows.addAll(layout.ofMaterialNode(node));
            }
        });
        return rows;
    }

    private void collect(ValueType type, Set<String> fields, Set<ValueType> seen) {
        switch (type) {
            case ValueType.Maybe(ValueType present) -> collect(present, fields, seen);
            case ValueType.ListOf(ValueType element) -> collect(element, fields, seen);
            case ValueType.Family family ->
                context.document()
                        .schema()
                        .variants(family)
                        .forEach(variant -> variant.struct().ifPresent(struct -> collect(struct, fields, seen)));
            case ValueType.Struct struct
            when !struct.isTuple() && seen.add(struct) -> {
                for (Field field : struct.fields()) {
                    if (!ELSEWHERE.contains(field.toString())) {
                        if (struct.type() != AssetLibrary.class) {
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
