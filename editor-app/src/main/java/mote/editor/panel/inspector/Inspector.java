package mote.editor.panel.inspector;

import atlantafx.base.controls.Spacer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.MaterialEdits;
import mote.editor.model.edit.SelectedItem;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.format.AssetMessageNames;
import mote.model.project.AssetLibrary;
import org.controlsfx.control.PropertySheet;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** The panel that shows the selection's properties. */
public final class Inspector extends BorderPane {

    private final EditorContext context;
    private final ValueEditors editors;
    private final PropertySheet sheet = new PropertySheet();
    private final PropertySheetSkin skin;
    private final Label title = Widgets.label("", "heading");
    private final TextField search = Widgets.searchField("Search properties");

    private final Button back;
    private final ModuleOffers offers = new ModuleOffers(search::clear);

    /** The paths of rows that the user has folded or unfolded. */
    private final Map<String, Boolean> folded = new HashMap<>();

    private Map<Object, PropertyItem> items = Map.of();
    private List<InspectorRow> rows = List.of();
    private DialectPropertyFilter dialects = DialectPropertyFilter.BOTH;
    private final BooleanProperty showSeeds;
    private boolean refreshPending;

    /** What the rows were built for. */
    private List<SelectedItem> shownItems = List.of();

    public Inspector(EditorContext context, ValueEditors editors) {
        this.context = context;
        this.editors = editors;
        getStyleClass().add("inspector");
        back = Widgets.button(
                Material2AL.ARROW_BACK,
                "Back to the emitter",
                () -> context.selection().materialNode().set(null));
        sheet.setPropertyEditorFactory(item -> editors.editorFor((PropertyItem) item));
        skin = new PropertySheetSkin(sheet);
        sheet.setSkin(skin);
        search.setId("property-search");
        search.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                search.clear();
                requestFocus();
            } else if (key.getCode() == KeyCode.ENTER && sheet.getItems().isEmpty()) {
                offers.addFirst();
            }
        });
        showSeeds = context.settings().flag("inspector.seeds", false);
        showSeeds.subscribe(this::refreshSoon);
        setBottom(new CpuFallbackNote(context));
        setTop(Widgets.styled(
                new HBox(
                        back,
                        title,
                        new Spacer(),
                        Widgets.toggle(Material2OutlinedAL.CASINO, "Show the seed of each random value", showSeeds),
                        search),
                "header"));
        Label nothing = Widgets.label("No property matches", "muted");
        nothing.visibleProperty()
                .bind(Bindings.isEmpty(sheet.getItems())
                        .and(search.textProperty().isNotEmpty()));
        setCenter(new BorderPane(new StackPane(sheet, nothing), offers, null, null, null));
        // Delete would remove the whole emitter, which is never what is meant while working on one of its rows.
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.DELETE) {
                key.consume();
            }
        });

        Document document = context.document();
        document.projectProperty().subscribe(_ -> refreshSoon());
        document.assets().subscribe(_ -> refreshSoon());
        context.selection().items().subscribe(_ -> refreshSoon());
        context.selection().materialNode().subscribe(_ -> refreshSoon());
        search.textProperty().subscribe(_ -> refreshSoon());
        context.selection().whenRevealed(this::reveal);
    }

    public void startSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** Refreshes once for all that an event changes, and never from inside the row that caused it. */
    private void refreshSoon() {
        if (!refreshPending) {
            refreshPending = true;
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        refreshPending = false;
        List<InspectorRow> before = rows;
        boolean wasOnEmitter = !back.isVisible();
        rows = layOut();
        Optional<InspectorRow> added =
                shownItems.equals(context.selection().items().getValue()) && wasOnEmitter
                        ? addedModule(before)
                        : Optional.empty();
        shownItems = context.selection().items().getValue();
        added.ifPresent(row -> {
            unfoldAbove(row);
            folded.put(row.path(), row.value() != null);
        });
        String query = search.getText().strip().toLowerCase(Locale.ROOT);
        Map<Object, PropertyItem> next = new LinkedHashMap<>();
        rows.stream().flatMap(row -> row.matching(query).stream()).forEach(row -> show(row, !query.isEmpty(), next));
        items = next;
        if (!sheet.getItems().equals(List.copyOf(next.values()))) {
            sheet.getItems().setAll(next.values());
        }
        added.map(row -> items.get(row.layoutKey())).ifPresent(skin::scrollIntoView);
        offers.show(
                query,
                rows.stream()
                        .filter(row -> row.slot() != null && row.slot().type() instanceof ValueType.ListOf)
                        .map(row -> new PropertyItem(context, row, () -> dialects)));
    }

    /** Returns the module that an edit has added, if it has added one. */
    private Optional<InspectorRow> addedModule(List<InspectorRow> before) {
        List<Object> known = modulesIn(before).map(Inspector::identityOf).toList();
        return modulesIn(rows).count() <= known.size()
                ? Optional.empty()
                : modulesIn(rows)
                        .filter(row -> !known.contains(identityOf(row)))
                        .findFirst();
    }

    private static Stream<InspectorRow> modulesIn(List<InspectorRow> sections) {
        return sections.stream()
                .flatMap(InspectorRow::withDescendants)
                .filter(row -> row.kind() == InspectorRow.Kind.MODULE);
    }

    /** A module that is an asset is the same one wherever it moves in its list. */
    private static Object identityOf(InspectorRow row) {
        return row.slot() != null && row.asset() != null
                ? AssetKey.referredToBy(row.slot().first())
                : row.path();
    }

    private void unfoldAbove(InspectorRow row) {
        rows.stream()
                .flatMap(InspectorRow::withDescendants)
                .filter(above -> above.withDescendants().skip(1).anyMatch(row::equals))
                .forEach(above -> folded.put(above.path(), false));
    }

    private void show(InspectorRow row, boolean searching, Map<Object, PropertyItem> shown) {
        Object layoutKey = row.layoutKey();
        PropertyItem item = Objects.requireNonNullElseGet(items.get(layoutKey), () -> createItem(row));
        item.row().set(row);
        item.folded().set(isFolded(row));
        shown.put(layoutKey, item);
        if (searching || !item.folded().get()) {
            row.children().stream()
                    .filter(child -> searching || showSeeds.get() || !child.isSeed())
                    .forEach(child -> show(child, searching, shown));
        }
    }

    private boolean isFolded(InspectorRow row) {
        return folded.getOrDefault(row.path(), CompactLayout.startsFolded(row));
    }

    private PropertyItem createItem(InspectorRow row) {
        PropertyItem item = new PropertyItem(context, row, () -> dialects);
        item.folded().subscribe((_, collapsed) -> {
            if (collapsed != isFolded(row)) {
                folded.put(row.path(), collapsed);
                refreshSoon();
            }
        });
        return item;
    }

    /** Builds the rows. If the selection mixes kinds of asset, the kind selected last is shown. */
    private List<InspectorRow> layOut() {
        Document document = context.document();
        List<AssetKey> selected = context.selection().assets();
        String list = selected.isEmpty() ? "" : selected.getLast().list();
        List<AssetKey> shown =
                selected.stream().filter(asset -> asset.list().equals(list)).toList();
        Node root = document.root();
        List<Node> nodes = shown.stream()
                .flatMap(asset -> root.find(asset.addressIn(document.project())).stream())
                .toList();
        dialects = list.equals(AssetLibrary.EMITTERS)
                ? DialectPropertyFilter.of(shown, document.project())
                : DialectPropertyFilter.of(document.project()).confetti()
                        ? DialectPropertyFilter.BOTH
                        : DialectPropertyFilter.NATIVE;
        RowTreeBuilder layout = new RowTreeBuilder(root, dialects, editors::editsWhole);
        Node carrier = context.selection().carriers().stream().findFirst().orElse(null);
        Node materialNode = Optional.ofNullable(
                        context.selection().materialNode().get())
                .flatMap(ref -> MaterialEdits.addressOf(ref.material(), ref.node(), document.project()))
                .flatMap(root::find)
                .orElse(null);
        Widgets.show(back, materialNode != null);
        if (materialNode != null) {
            title.setText(DisplayNames.ofModule(materialNode));
            return CompactLayout.of(layout.ofMaterialNode(materialNode), false);
        } else if (carrier != null && list.equals(AssetLibrary.EFFECTS)) {
            title.setText(DisplayNames.ofCarrier(carrier, root));
            return CompactLayout.of(layout.ofCarrier(carrier), false);
        } else if (shown.isEmpty()) {
            title.setText("Project settings");
            return CompactLayout.of(layout.ofProject(), false);
        }
        title.setText(
                shown.size() == 1
                        ? document.titleOf(shown.getFirst())
                        : shown.size() + " " + AssetMessageNames.kindOf(list) + "s");
        boolean isEmitter = list.equals(AssetLibrary.EMITTERS);
        return CompactLayout.of(
                layout.ofAssets(
                        list,
                        new MultiSelectionValue(nodes),
                        isEmitter ? context.selection().launches() : List.of()),
                isEmitter);
    }

    private void reveal(JsonPath property) {
        search.clear();
        refresh();
        List<InspectorRow> all =
                rows.stream().flatMap(InspectorRow::withDescendants).toList();
        all.stream()
                .filter(row -> row.contains(property, context.document().project()))
                .max(Comparator.comparingInt(InspectorRow::depth))
                .ifPresent(row -> {
                    unfoldAbove(row);
                    refresh();
                    Optional.ofNullable(items.get(row.layoutKey())).ifPresent(skin::reveal);
                });
    }
}
