package mote.editor.ui.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.event.EventTarget;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.SearchPopup;
import org.jspecify.annotations.Nullable;

/** All commands, grouped by menu. It builds the menu bar and the command palette, and dispatches shortcuts. */
public final class CommandRegistry {
    private static final List<String> MENUS =
            List.of("File", "Edit", "Effect", "Stage", "View", "Play", "Window", "Help");
    private static final Set<String> MENUS_ACTIVE_WHILE_TYPING = Set.of("File", "Window", "Help");
    private static final double PALETTE_WIDTH = 520;

    private final MenuBar bar = new MenuBar();
    private final List<Group> groups = new ArrayList<>();

    private @Nullable KeyCode held;
    private boolean isRepeat;

    private record Group(String menu, Supplier<List<Command>> commands) {}

    public CommandRegistry() {
        MENUS.forEach(name -> bar.getMenus().add(new Menu(name)));
    }

    public MenuBar menuBar() {
        return bar;
    }

    /** Adds a group, after a separator. A slash in the menu's name makes a submenu, as in {@code Window/Panels}. */
    public void add(String menu, Command... commands) {
        List<MenuItem> items = menu(menu).getItems();
        if (!items.isEmpty()) {
            items.add(new SeparatorMenuItem());
        }
        Arrays.stream(commands).map(Command::menuItem).forEach(items::add);
        groups.add(new Group(menu, () -> List.of(commands)));
    }

    /** Fills a submenu from a list of commands that changes. */
    public void addDynamic(String submenu, ObservableValue<List<Command>> commands) {
        Menu menu = menu(submenu);
        commands.subscribe(now -> {
            menu.getItems().setAll(now.stream().map(Command::menuItem).toList());
            menu.setDisable(now.isEmpty());
        });
        groups.add(new Group(submenu, commands::getValue));
    }

    /**
     * Dispatches a window's shortcuts. The focused control gets each key first, so a text field keeps its letters and
     * its own undo, and a panel can have its own Delete. Space is the exception: it plays and pauses everywhere but in
     * text, although lists and check boxes would consume it.
     */
    public void listenTo(Node window) {
        // On the scene, since a key that opens a prompt is released in that prompt.
        window.getScene().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            isRepeat = key.getCode() == held;
            held = key.getCode();
        });
        window.getScene().addEventFilter(KeyEvent.KEY_RELEASED, _ -> held = null);
        window.focusWithinProperty().subscribe(() -> held = null);
        window.addEventHandler(KeyEvent.KEY_PRESSED, this::dispatch);
        window.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.SPACE && !(key.getTarget() instanceof TextInputControl)) {
                dispatch(key);
            }
        });
    }

    /** Shows a searchable list of every enabled command. */
    public void showPalette() {
        List<SearchItem> items = new ArrayList<>();
        for (Group group : groups) {
            String prefix = group.menu().substring(group.menu().indexOf('/') + 1);
            group.commands().get().stream()
                    .filter(Command::isEnabled)
                    .map(command -> SearchItem.of(prefix + ": " + command.title(), command::run)
                            .withNote(command.keysText()))
                    .forEach(items::add);
        }
        Bounds top =
                bar.getScene().getRoot().localToScreen(bar.getScene().getRoot().getLayoutBounds());
        new SearchPopup(items).showAt(bar, top.getCenterX() - PALETTE_WIDTH / 2, top.getMinY() + 64, PALETTE_WIDTH);
    }

    private void dispatch(KeyEvent key) {
        for (Group group : groups) {
            for (Command command : group.commands().get()) {
                if (command.matches(key)) {
                    key.consume();
                    if (!isRepeat || command.repeats()) {
                        runFrom(key.getTarget(), group, command);
                    }
                    return;
                }
            }
        }
    }

    /** Leaving a text field accepts what was typed in it, so that Save saves that too. */
    private static void runFrom(EventTarget target, Group group, Command command) {
        if (!(target instanceof TextInputControl field)) {
            command.run();
        } else if (MENUS_ACTIVE_WHILE_TYPING.contains(group.menu())) {
            field.getParent().requestFocus();
            command.run();
        }
    }

    private Menu menu(String path) {
        int slash = path.lastIndexOf('/');
        if (slash < 0) {
            return bar.getMenus().get(MENUS.indexOf(path));
        }
        String name = path.substring(slash + 1);
        List<MenuItem> siblings = menu(path.substring(0, slash)).getItems();
        for (MenuItem sibling : siblings) {
            if (sibling instanceof Menu submenu && submenu.getText().equals(name)) {
                return submenu;
            }
        }
        Menu submenu = new Menu(name);
        siblings.add(submenu);
        return submenu;
    }
}
