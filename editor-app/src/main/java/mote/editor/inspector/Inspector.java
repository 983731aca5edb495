package mote.editor.inspector;

import atlantafx.base.controls.Spacer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import mote.editor.control.Widgets;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Dialects;
import mote.editor.edit.Titles;
import mote.editor.studio.Studio;
import mote.format.Names;
import mote.json.Address;
import mote.project.Launch;
import mote.project.Library;
import mote.schema.Node;
import org.controlsfx.control.PropertySheet;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/** The panel that shows the selection's properties. */
public final class Inspector extends BorderPane {
    private static final Set<String> FOLDED_AT_FIRST =
            Set.of("Emitter", "Launch/Keys", "Launch/Movement", "Spawn/Inherit", "What Confetti loads");

    private final Studio studio;
    private final ValueEditors editors;
    private final PropertySheet sheet = new PropertySheet();
    private final SheetSkin skin;
    private final Label title = Widgets.label("", "heading");
    private final TextField search = Widgets.searchField("Search properties");

    /** The paths of rows that the designer has folded or unfolded. */
    private final Map<String, Boolean> folded = new HashMap<>();

    private Map<Object, Setting> settings = Map.of();
    private List<Row> rows = List.of();
    private Dialects dialects = Dialects.BOTH;
    private final BooleanProperty seeds;
    private boolean due;

    public Inspector(Studio studio, ValueEditors editors) {
        this.studio = studio;
        this.editors = editors;
        getStyleClass().add("inspector");
        sheet.setPropertyEditorFactory(item -> editors.editorFor((Setting) item));
        skin = new SheetSkin(sheet);
        sheet.setSkin(skin);
        search.setId("property-search");
        search.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                search.clear();
                requestFocus();
            }
        });
        seeds = studio.settings().flag("inspector.seeds", false);
        seeds.subscribe(this::refreshSoon);
        setBottom(new FallbackNote(studio));
        setTop(Widgets.styled(
                new HBox(
                        title,
                        new Spacer(),
                        Widgets.toggle(Material2OutlinedAL.CASINO, "Show the seed of each random value", seeds),
                        search),
                "header"));
        Label nothing = Widgets.label("No property matches", "muted");
        nothing.visibleProperty()
                .bind(Bindings.isEmpty(sheet.getItems())
                        .and(search.textProperty().isNotEmpty()));
        setCenter(new StackPane(sheet, nothing));
        // Delete would take the whole emitter, which is never what is meant while working on one of its rows.
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.DELETE) {
                key.consume();
            }
        });

        Document document = studio.document();
        document.projectProperty().subscribe(_ -> refreshSoon());
        document.assets().subscribe(_ -> refreshSoon());
        studio.selection().picks().subscribe(_ -> refreshSoon());
        search.textProperty().subscribe(_ -> refreshSoon());
        studio.selection().whenRevealed(this::reveal);
    }

    public void startSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** Once for all that an event changes, and never from inside the row that caused it. */
    private void refreshSoon() {
        if (!due) {
            due = true;
            Platform.runLater(this::refresh);
        }
    }

    private void refresh() {
        due = false;
        rows = layOut();
        String query = search.getText().strip().toLowerCase(Locale.ROOT);
        Map<Object, Setting> next = new LinkedHashMap<>();
        rows.stream().flatMap(row -> row.matching(query).stream()).forEach(row -> show(row, !query.isEmpty(), next));
        settings = next;
        if (!sheet.getItems().equals(List.copyOf(next.values()))) {
            sheet.getItems().setAll(next.values());
        }
    }

    private void show(Row row, boolean searching, Map<Object, Setting> shown) {
        Object shape = row.shape();
        Setting setting = Objects.requireNonNullElseGet(settings.get(shape), () -> settingFor(row));
        setting.row().set(row);
        setting.folded().set(isFolded(row));
        shown.put(shape, setting);
        if (searching || !setting.folded().get()) {
            row.children().stream()
                    .filter(child -> searching || seeds.get() || !child.isSeed())
                    .forEach(child -> show(child, searching, shown));
        }
    }

    private boolean isFolded(Row row) {
        boolean launch = row.rank() == Row.Rank.MODULE
                && row.slot() != null
                && row.slot().value() instanceof Launch;
        return folded.getOrDefault(row.path(), launch || FOLDED_AT_FIRST.contains(row.path()));
    }

    private Setting settingFor(Row row) {
        Setting setting = new Setting(studio, row, () -> dialects);
        setting.folded().subscribe((_, shut) -> {
            if (shut != isFolded(row)) {
                folded.put(row.path(), shut);
                refreshSoon();
            }
        });
        return setting;
    }

    /** Of a selection of several kinds, those of the kind last picked are shown. */
    private List<Row> layOut() {
        Document document = studio.document();
        List<AssetKey> picked = studio.selection().assets();
        String list = picked.isEmpty() ? "" : picked.getLast().list();
        List<AssetKey> shown =
                picked.stream().filter(asset -> asset.list().equals(list)).toList();
        Node root = document.root();
        List<Node> nodes = shown.stream()
                .flatMap(asset -> root.find(asset.addressIn(document.project())).stream())
                .toList();
        dialects = list.equals(Library.EMITTERS)
                ? Dialects.of(shown, document.project())
                : new Dialects(Dialects.of(document.project()).confetti(), true);
        RowLayout layout = new RowLayout(root, dialects, editors::editsWhole);
        Node carrier = studio.selection().carriers().stream().findFirst().orElse(null);
        if (carrier != null && list.equals(Library.EFFECTS)) {
            title.setText(Titles.ofCarrier(carrier, root));
            return layout.ofCarrier(carrier);
        } else if (shown.isEmpty()) {
            title.setText("Project settings");
            return layout.ofProject();
        }
        title.setText(
                shown.size() == 1 ? document.titleOf(shown.getFirst()) : shown.size() + " " + Names.kindOf(list) + "s");
        return layout.ofAssets(
                list,
                new Bundle(nodes),
                list.equals(Library.EMITTERS) ? studio.selection().launches() : List.of());
    }

    private void reveal(Address property) {
        search.clear();
        refresh();
        List<Row> all = rows.stream().flatMap(Row::withDescendants).toList();
        all.stream()
                .filter(row -> row.holds(property, studio.document().project()))
                .max(Comparator.comparingInt(Row::depth))
                .ifPresent(row -> {
                    all.stream()
                            .map(Row::path)
                            .filter(path -> row.path().startsWith(path + "/"))
                            .forEach(path -> folded.put(path, false));
                    refresh();
                    Optional.ofNullable(settings.get(row.shape())).ifPresent(skin::reveal);
                });
    }
}
