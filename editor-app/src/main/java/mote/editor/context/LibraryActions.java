package mote.editor.context;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.editor.ui.control.ColorSwatches;
import mote.editor.ui.control.HdrColor;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import mote.model.project.Project;
import mote.spi.Rgba;

/** What menus and pickers do with the {@link UserLibrary}. */
public final class LibraryActions implements ColorSwatches {
    public static final String SAVE = "Save to my library…";

    private final EditorContext context;
    private final UserLibrary library;

    public LibraryActions(EditorContext context) {
        this.context = context;
        library = context.library();
    }

    /** Asks for a name, and saves a curve, a gradient or the emitters of a project under it. */
    public void save(String suggestedName, Record value) {
        TextField name = new TextField(suggestedName);
        Label rule = Widgets.label(
                "A name has up to 60 characters, none of \\ / : * ? \" < > |, and no dot first.",
                "muted",
                "small-print");
        List<Button> buttons = context.prompts()
                .ask(
                        "Save to my library",
                        new VBox(4, name, rule),
                        new PromptOverlay.Answer(
                                "Save", () -> library.add(name.getText().strip(), value)),
                        PromptOverlay.Answer.CANCEL);
        name.textProperty().subscribe(text -> {
            buttons.getFirst().setDisable(!UserLibrary.acceptsName(text.strip()));
            rule.setVisible(buttons.getFirst().isDisable());
        });
        name.requestFocus();
        name.selectAll();
    }

    /** Returns an item that gives the active curve or gradient each saved value, and one that saves it. */
    public <T extends Record> List<SearchItem> itemsFor(
            Class<T> type, SelectedCurvesOrGradients<T> properties, Function<T, Node> icon) {
        List<SearchItem> items = new ArrayList<>();
        properties
                .active()
                .ifPresent(active -> items.add(SearchItem.of(
                        SAVE,
                        () -> save(
                                type.getSimpleName(),
                                properties.valueAt(active.address()).orElseThrow()))));
        for (UserLibrary.Entry entry : library.entriesOf(type)) {
            T value = type.cast(entry.value());
            items.add(SearchItem.of(
                            entry.name(),
                            () -> properties.change("Use " + entry.name()).apply(_ -> value))
                    .withNote("my library")
                    .withIcon(() -> icon.apply(value)));
        }
        return items;
    }

    /** Returns an item that removes each saved value, after asking. Colours are removed in their picker. */
    public List<SearchItem> removalItems() {
        return library.entries().stream()
                .filter(entry -> !(entry.value() instanceof Rgba))
                .map(entry -> SearchItem.of(
                                entry.name(),
                                () -> context.prompts()
                                        .ask(
                                                "Remove " + entry.name() + "?",
                                                "Projects that use it keep their copies.",
                                                new PromptOverlay.Answer("Remove", () -> library.remove(entry)),
                                                PromptOverlay.Answer.CANCEL))
                        .withNote(
                                entry.value() instanceof Project
                                        ? "emitters"
                                        : entry.value()
                                                .getClass()
                                                .getSimpleName()
                                                .toLowerCase(Locale.ROOT)))
                .toList();
    }

    @Override
    public List<Rgba> colors() {
        return library.entriesOf(Rgba.class).stream()
                .map(entry -> (Rgba) entry.value())
                .toList();
    }

    @Override
    public Observable changes() {
        return library.entries();
    }

    @Override
    public void add(Rgba color) {
        if (!colors().contains(color)) {
            library.add(HdrColor.of(color).hex().substring(1), color);
        }
    }

    @Override
    public void remove(Rgba color) {
        library.entriesOf(Rgba.class).stream()
                .filter(entry -> entry.value().equals(color))
                .forEach(library::remove);
    }
}
