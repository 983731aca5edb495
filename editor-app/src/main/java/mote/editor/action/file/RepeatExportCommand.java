package mote.editor.action.file;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import mote.editor.context.EditorContext;
import mote.editor.ui.command.Command;

/** Ctrl+E: repeats the user's last export or bake. For a saved project, which it was is kept in the settings. */
public final class RepeatExportCommand {
    private final EditorContext context;
    private final Map<Kind, Runnable> actions = new EnumMap<>(Kind.class);
    private final Map<Kind, Path> outputs = new EnumMap<>(Kind.class);
    private final StringProperty title = new SimpleStringProperty("Export…");
    private Kind last = Kind.EXPORT;

    /** What can be repeated. */
    public enum Kind {
        EXPORT,
        BAKE
    }

    /** Create it before the commands that register with it, so that it is notified of an opened project first. */
    public RepeatExportCommand(EditorContext context) {
        this.context = context;
        context.document().whenOpened(() -> {
            outputs.clear();
            boolean baked = key().map(key -> context.settings().text(key, "")).equals(Optional.of(Kind.BAKE.name()));
            last = baked ? Kind.BAKE : Kind.EXPORT;
            updateTitle();
        });
        context.document().whenSaved(() -> {
            if (!outputs.isEmpty()) {
                setLastKind(last);
            }
        });
        context.commands()
                .add(
                        "File",
                        new Command("Export…", this::repeat).keys("Shortcut+E").titled(title));
    }

    /** Registers the action that repeats a kind. The export's action also runs when nothing has been written yet. */
    public void register(Kind kind, Runnable action) {
        actions.put(kind, action);
    }

    /** Sets the path that repeating a kind would write to. */
    public void setOutput(Kind kind, Path output) {
        outputs.put(kind, output);
        updateTitle();
    }

    /** Makes a kind the one to repeat. Call it when the user has asked for that kind and it has been written. */
    public void setLastKind(Kind kind) {
        last = kind;
        key().ifPresent(key -> context.settings().put(key, kind.name()));
        updateTitle();
    }

    private void repeat() {
        Objects.requireNonNull(actions.get(kindToRepeat())).run();
    }

    private Kind kindToRepeat() {
        return outputs.containsKey(last) ? last : Kind.EXPORT;
    }

    private void updateTitle() {
        Path output = outputs.get(kindToRepeat());
        title.set(
                output == null
                        ? "Export…"
                        : (kindToRepeat() == Kind.BAKE ? "Bake " : "Export ") + output.getFileName() + " again");
    }

    private Optional<String> key() {
        return Optional.ofNullable(context.document().location().getValue().file())
                .map(file -> "repeat." + file);
    }
}
