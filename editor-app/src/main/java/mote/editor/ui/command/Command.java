package mote.editor.ui.command;

import java.util.Arrays;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import mote.editor.ui.control.Widgets;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** An editor action with a name, optional shortcuts and an enabled state. */
public final class Command {
    private final String name;
    private final Runnable action;
    private ObservableValue<String> title;
    private ObservableValue<Boolean> enabled = new SimpleBooleanProperty(true);
    private ObservableValue<Boolean> shown = new SimpleBooleanProperty(true);
    private List<KeyCombination> keys = List.of();
    private @Nullable BooleanProperty checked;
    private boolean repeats;

    public Command(String name, Runnable action) {
        this.name = name;
        this.action = action;
        title = new SimpleStringProperty(name);
    }

    /** A command that toggles a property, and has a check mark in its menu. */
    public static Command toggling(String name, BooleanProperty on) {
        Command command = new Command(name, () -> on.set(!on.get()));
        command.checked = on;
        return command;
    }

    /**
     * Sets the shortcuts, such as {@code Shortcut+S}, where Shortcut is Cmd on macOS and Ctrl elsewhere. Menus show the
     * first.
     */
    public Command keys(String... combinations) {
        keys = Arrays.stream(combinations).map(KeyCombination::valueOf).toList();
        return this;
    }

    /** Makes it repeat while its key is held. Other commands run once for each press. */
    public Command repeating() {
        repeats = true;
        return this;
    }

    public Command enabledWhen(ObservableValue<Boolean> possible) {
        enabled = possible;
        return this;
    }

    /** Keeps it out of menus while it is of no use to the project. Its keys and the palette still reach it. */
    public Command shownWhen(ObservableValue<Boolean> relevant) {
        shown = relevant;
        return this;
    }

    /** Gives it a title that changes, as Undo's does. */
    public Command titled(ObservableValue<String> wording) {
        title = wording;
        return this;
    }

    public boolean isEnabled() {
        return enabled.getValue();
    }

    /** Runs the action, unless the command is disabled. */
    public void run() {
        if (isEnabled()) {
            action.run();
        }
    }

    public ButtonBase button(Ikon icon) {
        String tip = keys.isEmpty() ? name : name + "  (" + keysText() + ")";
        ButtonBase button = checked == null ? Widgets.button(icon, tip, this::run) : Widgets.toggle(icon, tip, checked);
        button.disableProperty().bind(enabled.map(possible -> !possible));
        return button;
    }

    public MenuItem menuItem() {
        MenuItem item;
        if (checked == null) {
            item = Widgets.item(name, this::run);
        } else {
            CheckMenuItem ticked = new CheckMenuItem();
            ticked.selectedProperty().bindBidirectional(checked);
            item = ticked;
        }
        item.setMnemonicParsing(false);
        item.textProperty().bind(title);
        item.visibleProperty().bind(shown);
        item.disableProperty().bind(enabled.map(possible -> !possible));
        keys.stream().findFirst().ifPresent(item::setAccelerator);
        return item;
    }

    boolean repeats() {
        return repeats;
    }

    String title() {
        return title.getValue();
    }

    String keysText() {
        return keys.isEmpty() ? "" : ShortcutText.format(keys.getFirst());
    }

    boolean matches(KeyEvent key) {
        return keys.stream().anyMatch(combination -> combination.match(key));
    }
}
