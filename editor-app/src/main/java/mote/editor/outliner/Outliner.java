package mote.editor.outliner;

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
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import mote.editor.command.Command;
import mote.editor.control.SearchPopup;
import mote.editor.control.Widgets;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Groups;
import mote.editor.edit.Pick;
import mote.editor.studio.Studio;
import mote.project.Launch;
import mote.schema.Node;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2OutlinedAL;

/**
 * The panel that lists effects and emitters. It is a flat list with indents, which selects more reliably than a tree
 * view.
 */
public final class Outliner extends BorderPane {
    private final Studio studio;
    private final ListView<Branch> list = new ListView<>();
    private final Set<String> folded = new HashSet<>();
    private final OutlineCommands commands;
    private boolean updating;

    /** The action brings this panel to the front. */
    public Outliner(Studio studio, Runnable comeForward) {
        this.studio = studio;
        getStyleClass().add("outliner");
        commands = new OutlineCommands(
                studio,
                () -> {
                    comeForward.run();
                    rename();
                },
                offers -> {
                    comeForward.run();
                    new SearchPopup(offers).showBelow(getTop());
                });
        list.setFixedCellSize(24);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setCellFactory(_ -> cell());
        list.getSelectionModel().getSelectedIndices().subscribe(this::publish);
        list.setContextMenu(contextMenu());
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        list.editingIndexProperty().subscribe((_, index) -> list.setEditable(index.intValue() >= 0));
        setTop(header());
        setCenter(list);
        studio.document().projectProperty().subscribe(_ -> refresh());
        studio.document().whenOpened(() -> {
            folded.clear();
            refresh();
        });
        studio.selection().picks().subscribe(_ -> {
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
                        kindMenu(),
                        childMenu(),
                        commands.addEffect.menuItem(),
                        commands.addInner.menuItem());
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
                kindMenu(),
                childMenu(),
                commands.addInner.menuItem(),
                new SeparatorMenuItem());
        Stream.of(
                        commands.cut,
                        commands.copy,
                        commands.paste,
                        commands.duplicate,
                        commands.rename,
                        commands.group,
                        commands.switchOff,
                        commands.delete)
                .map(Command::menuItem)
                .forEach(menu.getItems()::add);
        return menu;
    }

    private Menu kindMenu() {
        return menuOf(OutlineCommands.ADD_KIND, commands.addKind);
    }

    private Menu childMenu() {
        return menuOf("Add a child emitter", commands.addChild);
    }

    private static Menu menuOf(String title, List<Command> items) {
        Menu menu = new Menu(title);
        items.stream().map(Command::menuItem).forEach(menu.getItems()::add);
        return menu;
    }

    private BranchCell cell() {
        BranchCell cell = new BranchCell(studio, branch -> fold(branch, !branch.folded()));
        cell.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && click.getButton() == MouseButton.PRIMARY && !cell.isEditing()) {
                commands.rename.run();
            }
        });
        cell.setOnDragDetected(_ -> {
            if (cell.getItem() != null
                    && (cell.getItem().isEmitter() || cell.getItem().kind() == Branch.Kind.EFFECT)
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

    private static void markDrop(BranchCell cell, boolean possible, boolean upperHalf) {
        boolean above = upperHalf && cell.getItem().isEmitter();
        Widgets.mark(cell, "drop-above", possible && above);
        Widgets.mark(cell, "drop-below", possible && !above);
    }

    /**
     * An emitter can be dropped on an effect or a group, or between the emitters of one, and so joins it. An effect
     * that is dropped on another is placed inside it.
     */
    private Optional<Runnable> dropOn(BranchCell cell, MouseDragEvent drag) {
        Branch target = cell.getItem();
        Pick dragged = drag.getGestureSource() instanceof BranchCell source && source.getItem() != null
                ? source.getItem().pick()
                : null;
        if (dragged == null
                || target == null
                || target.effect() == null
                || target.pick() == null
                || dragged.equals(target.pick())) {
            return Optional.empty();
        }
        AssetKey effect = target.effect();
        if (dragged.asset().isEffect()) {
            return target.kind() == Branch.Kind.EFFECT
                    ? Optional.of(() -> commands.placeInside(effect, dragged.asset()))
                    : Optional.empty();
        }
        Pick beside = target.pick();
        Node root = studio.document().root();
        return switch (target.kind()) {
            case EFFECT -> Optional.of(() -> move(dragged, effect, 0, ""));
            case GROUP -> Optional.of(() -> move(dragged, effect, Integer.MAX_VALUE, target.title()));
            case EMITTER ->
                beside.launch(root, studio.document().references())
                        .filter(_ -> effect.equals(beside.launcher()))
                        .map(launch -> () -> move(
                                dragged,
                                effect,
                                Integer.parseInt(beside.within().last()) + (drag.getY() < cell.getHeight() / 2 ? 0 : 1),
                                ((Launch) Objects.requireNonNull(launch.value())).group()));
            case PROJECT, INNER_EFFECT -> Optional.empty();
        };
    }

    private void move(Pick emitter, AssetKey effect, int gap, String group) {
        studio.selection().make("Move " + studio.document().titleOf(emitter.asset()), draft -> {
            Pick moved = new Arrangement(draft).move(emitter, effect, gap);
            Groups.join(draft, moved, group);
            return List.of(moved);
        });
    }

    private void pressed(KeyEvent key) {
        Branch branch = list.getSelectionModel().getSelectedItem();
        if (key.getTarget() instanceof TextInputControl || branch == null) {
            return;
        }
        switch (key.getCode()) {
            case F2 -> commands.rename.run();
            // The key that a Mac calls Delete.
            case BACK_SPACE -> commands.delete.run();
            case LEFT, RIGHT -> fold(branch, key.getCode() == KeyCode.LEFT);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void fold(Branch branch, boolean shut) {
        if (shut ? folded.add(branch.path()) : folded.remove(branch.path())) {
            refresh();
        }
    }

    /** The list is editable only meanwhile, or a second click on a selected line would start renaming it. */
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
                .map(Branch::path)
                .collect(Collectors.toSet());
        List<Branch> branches = Branch.of(studio.document().root(), folded);
        if (!branches.equals(list.getItems())) {
            list.getItems().setAll(branches);
        }
        List<Pick> picks = studio.selection().picks().getValue();
        List<Integer> wanted = picks.isEmpty()
                ? List.of(0)
                : picks.stream()
                        .flatMap(pick -> indexOf(pick, wereSelected).stream())
                        .toList();
        if (!Set.copyOf(wanted).equals(Set.copyOf(list.getSelectionModel().getSelectedIndices()))) {
            list.getSelectionModel().clearSelection();
            wanted.forEach(list.getSelectionModel()::select);
        }
        updating = false;
    }

    /**
     * Of the lines that show a pick's asset: the one for its launch, the one already selected, the one in the effect on
     * show.
     */
    private Optional<Integer> indexOf(Pick pick, Set<String> wereSelected) {
        List<Branch> branches = list.getItems();
        Integer playing = studio.transport().effect().getValue();
        return branches.stream()
                .filter(branch -> branch.pick() != null && branch.pick().asset().equals(pick.asset()))
                .min(Comparator.comparing((Branch branch) -> !pick.equals(branch.pick()))
                        .thenComparing(branch -> !wereSelected.contains(branch.path()))
                        .thenComparing(branch -> branch.effect() == null
                                || !Objects.equals(playing, branch.effect().id())))
                .map(branches::indexOf);
    }

    private void publish() {
        if (!updating) {
            updating = true;
            studio.selection()
                    .select(list.getSelectionModel().getSelectedItems().stream()
                            .map(Branch::pick)
                            .filter(Objects::nonNull)
                            .toList());
            updating = false;
        }
    }

    /** Picking something in another effect puts that effect on show. */
    private void showEffect() {
        List<Integer> effects = list.getSelectionModel().getSelectedItems().stream()
                .map(Branch::effect)
                .filter(Objects::nonNull)
                .map(AssetKey::id)
                .toList();
        Integer playing = studio.transport().effect().getValue();
        if (!effects.isEmpty() && (playing == null || !effects.contains(playing))) {
            studio.transport().show(effects.getLast());
        }
    }
}
