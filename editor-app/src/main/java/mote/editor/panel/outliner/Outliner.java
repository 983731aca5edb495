package mote.editor.panel.outliner;

import atlantafx.base.controls.Spacer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import mote.editor.context.EditorContext;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.GroupEdits;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.SelectedItem;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.SearchPopup;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Node;
import mote.model.project.EmitterLaunch;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/**
 * The panel that lists effects and emitters. It is a flat list with indents, which selects more reliably than a tree
 * view.
 */
public final class Outliner extends BorderPane {
    private final EditorContext context;
    private final ListView<OutlinerRow> list = new ListView<>();
    private final Set<String> folded = new HashSet<>();
    private final OutlinerCommands commands;
    private final GraphThumbnails graphThumbnails;
    private boolean updating;

    /** The action brings this panel to the front. */
    public Outliner(EditorContext context, Runnable bringToFront) {
        this.context = context;
        graphThumbnails = new GraphThumbnails(context.tasks());
        getStyleClass().add("outliner");
        commands = new OutlinerCommands(
                context,
                () -> {
                    bringToFront.run();
                    rename();
                },
                items -> {
                    bringToFront.run();
                    new SearchPopup(items).showBelow(getTop());
                });
        list.setFixedCellSize(24);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setCellFactory(_ -> cell());
        list.getSelectionModel().getSelectedIndices().subscribe(this::updateSelection);
        list.setContextMenu(contextMenu());
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        list.editingIndexProperty().subscribe((_, index) -> list.setEditable(index.intValue() >= 0));
        setTop(header());
        setCenter(list);
        context.document().projectProperty().subscribe(_ -> refresh());
        context.document().whenOpened(() -> {
            folded.clear();
            refresh();
        });
        context.selection().items().subscribe(_ -> {
            refresh();
            showEffect();
        });
    }

    private HBox header() {
        MenuButton add = Widgets.styled(new MenuButton("Add", new FontIcon(Material2AL.ADD)), "tool");
        add.setFocusTraversable(false);
        add.getItems()
                .addAll(
                        commands.addEmitter.menuItem(),
                        templateMenu(),
                        commands.addFromLibrary.menuItem(),
                        subEmitterMenu(),
                        commands.addEffect.menuItem(),
                        commands.addNested.menuItem());
        return Widgets.styled(
                new HBox(
                        add,
                        new Spacer(),
                        commands.duplicate.button(Material2OutlinedAL.CONTENT_COPY),
                        commands.delete.button(Material2OutlinedAL.DELETE)),
                "header");
    }

    private ContextMenu contextMenu() {
        ContextMenu menu = new ContextMenu(
                commands.addEmitter.menuItem(),
                templateMenu(),
                subEmitterMenu(),
                commands.addNested.menuItem(),
                new SeparatorMenuItem());
        Stream.of(
                        commands.cut,
                        commands.copy,
                        commands.paste,
                        commands.duplicate,
                        commands.rename,
                        commands.group,
                        commands.toggleEnabled,
                        commands.saveToLibrary,
                        commands.delete)
                .map(Command::menuItem)
                .forEach(menu.getItems()::add);
        return menu;
    }

    private Menu templateMenu() {
        return menuOf(OutlinerCommands.ADD_FROM_TEMPLATE, commands.addFromTemplate);
    }

    private Menu subEmitterMenu() {
        return menuOf("Add a sub-emitter", commands.addSubEmitter);
    }

    private static Menu menuOf(String title, List<Command> items) {
        Menu menu = new Menu(title);
        items.stream().map(Command::menuItem).forEach(menu.getItems()::add);
        return menu;
    }

    private OutlinerCell cell() {
        OutlinerCell cell = new OutlinerCell(context, graphThumbnails, row -> fold(row, !row.folded()));
        cell.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && click.getButton() == MouseButton.PRIMARY && !cell.isEditing()) {
                commands.rename.run();
            }
        });
        cell.setOnDragDetected(_ -> {
            if (cell.getItem() != null
                    && (cell.getItem().isEmitter() || cell.getItem().kind() == OutlinerRow.Kind.EFFECT)
                    && !cell.isEditing()) {
                cell.startFullDrag();
            }
        });
        cell.setOnMouseDragOver(
                drag -> markDrop(cell, dropOn(cell, drag).isPresent(), drag.getY() < cell.getHeight() / 2));
        cell.setOnMouseDragExited(_ -> markDrop(cell, false, false));
        cell.setOnMouseDragReleased(drag -> dropOn(cell, drag).ifPresent(Runnable::run));
        return cell;
    }

    private static void markDrop(OutlinerCell cell, boolean possible, boolean upperHalf) {
        boolean above = upperHalf && cell.getItem().isEmitter();
        Widgets.setPseudoClass(cell, "drop-above", possible && above);
        Widgets.setPseudoClass(cell, "drop-below", possible && !above);
    }

    /**
     * The action for a drop, if it is allowed. An emitter joins the effect or group that it is dropped on or in. An
     * effect that is dropped on another is nested in it.
     */
    private Optional<Runnable> dropOn(OutlinerCell cell, MouseDragEvent drag) {
        OutlinerRow target = cell.getItem();
        SelectedItem dragged = drag.getGestureSource() instanceof OutlinerCell source && source.getItem() != null
                ? source.getItem().item()
                : null;
        if (dragged == null
                || target == null
                || target.effect() == null
                || target.item() == null
                || dragged.equals(target.item())) {
            return Optional.empty();
        }
        AssetKey effect = target.effect();
        if (dragged.asset().isEffect()) {
            return target.kind() == OutlinerRow.Kind.EFFECT
                    ? Optional.of(() -> commands.nest(effect, dragged.asset()))
                    : Optional.empty();
        }
        SelectedItem beside = target.item();
        Node root = context.document().root();
        return switch (target.kind()) {
            case EFFECT -> Optional.of(() -> move(dragged, effect, 0, ""));
            case GROUP -> Optional.of(() -> move(dragged, effect, Integer.MAX_VALUE, target.title()));
            case EMITTER ->
                beside.launch(root, context.document().references())
                        .filter(_ -> effect.equals(beside.launcher()))
                        .map(launch -> () -> move(
                                dragged,
                                effect,
                                Integer.parseInt(beside.relativePath().last())
                                        + (drag.getY() < cell.getHeight() / 2 ? 0 : 1),
                                ((EmitterLaunch) Objects.requireNonNull(launch.value())).group()));
            case PROJECT, NESTED_EFFECT, STAGE_MODEL, SCENARIO -> Optional.empty();
        };
    }

    private void move(SelectedItem emitter, AssetKey effect, int index, String group) {
        context.selection().editAndSelect("Move " + context.document().titleOf(emitter.asset()), draft -> {
            SelectedItem moved = new HierarchyEdits(draft).move(emitter, effect, index);
            GroupEdits.join(draft, moved, group);
            return List.of(moved);
        });
    }

    private void pressed(KeyEvent key) {
        OutlinerRow row = list.getSelectionModel().getSelectedItem();
        if (key.getTarget() instanceof TextInputControl || row == null) {
            return;
        }
        switch (key.getCode()) {
            case F2 -> commands.rename.run();
            // The key that a Mac calls Delete.
            case BACK_SPACE -> commands.delete.run();
            case LEFT, RIGHT -> fold(row, key.getCode() == KeyCode.LEFT);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void fold(OutlinerRow row, boolean collapse) {
        if (collapse ? folded.add(row.path()) : folded.remove(row.path())) {
            refresh();
        }
    }

    /** The list is editable only while renaming, or a second click on a selected row would start renaming it. */
    private void rename() {
        int index = list.getSelectionModel().getSelectedIndex();
        if (index >= 0) {
            list.setEditable(true);
            list.layout();
            list.edit(index);
        }
    }

    private void refresh() {
        if (updating) {
            return;
        }
        updating = true;
        Set<String> wereSelected = list.getSelectionModel().getSelectedItems().stream()
                .map(OutlinerRow::path)
                .collect(Collectors.toSet());
        List<OutlinerRow> rows = OutlinerRow.of(context.document().root(), folded);
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        List<SelectedItem> items = context.selection().items().getValue();
        List<Integer> wanted = items.isEmpty()
                ? List.of(0)
                : items.stream()
                        .flatMap(item -> indexOf(item, wereSelected).stream())
                        .toList();
        if (!Set.copyOf(wanted).equals(Set.copyOf(list.getSelectionModel().getSelectedIndices()))) {
            list.getSelectionModel().clearSelection();
            wanted.forEach(list.getSelectionModel()::select);
            if (!items.isEmpty() && !wanted.isEmpty() && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(wanted.getLast());
            }
        }
        updating = false;
    }

    /**
     * The best row for an item: the one for its launch, or else one already selected, or else one in the current
     * effect.
     */
    private Optional<Integer> indexOf(SelectedItem item, Set<String> wereSelected) {
        List<OutlinerRow> rows = list.getItems();
        Integer playing = context.playback().effect().getValue();
        return rows.stream()
                .filter(row -> row.item() != null && row.item().asset().equals(item.asset()))
                .min(Comparator.comparing((OutlinerRow outlinerRow) -> !item.equals(outlinerRow.item()))
                        .thenComparing(each -> !wereSelected.contains(each.path()))
                        .thenComparing(each -> each.effect() == null
                                || !Objects.equals(playing, each.effect().id())))
                .map(rows::indexOf);
    }

    private void updateSelection() {
        if (!updating) {
            updating = true;
            context.selection()
                    .select(list.getSelectionModel().getSelectedItems().stream()
                            .map(OutlinerRow::item)
                            .filter(Objects::nonNull)
                            .toList());
            updating = false;
        }
    }

    /** Selecting a scenario plays it, and selecting something in another effect makes that the current effect. */
    private void showEffect() {
        context.selection().assets().stream()
                .filter(AssetKey::isScenario)
                .findFirst()
                .ifPresent(scenario -> context.playback().showScenario(scenario.id()));
        List<Integer> effects = list.getSelectionModel().getSelectedItems().stream()
                .map(OutlinerRow::effect)
                .filter(Objects::nonNull)
                .map(AssetKey::id)
                .toList();
        Integer playing = context.playback().effect().getValue();
        if (!effects.isEmpty() && (playing == null || !effects.contains(playing))) {
            context.playback().showEffect(effects.getLast());
        }
    }
}
