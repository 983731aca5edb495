package mote.editor.action.bake;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import mote.bake.BakeOptionsException;
import mote.bake.options.SavedBake;
import mote.base.json.JsonPath;
import mote.editor.context.EditorContext;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.material2.Material2AL;

/** Chooses, saves and deletes the bake settings that the project keeps by name. */
final class SavedBakesRow extends HBox {
    private static final String NONE = "None";

    private final EditorContext context;
    private final Function<String, SavedBake> current;
    private final Consumer<Optional<SavedBake>> chosen;
    private final DropDown names = new DropDown(this::items);
    private final Button delete = Widgets.button(Material2AL.DELETE_OUTLINE, "Delete these settings", this::delete);

    /** Empty if none is chosen. */
    private String name = "";

    /**
     * Either callback may throw {@link BakeOptionsException}.
     *
     * @param current makes settings of a name from the dialog's state
     * @param chosen receives the settings to show, or none to go back to the viewport
     */
    SavedBakesRow(EditorContext context, Function<String, SavedBake> current, Consumer<Optional<SavedBake>> chosen) {
        this.context = context;
        this.current = current;
        this.chosen = chosen;
        setId("Saved");
        getStyleClass().add("form-line");
        Label caption = Widgets.label("Saved settings", "caption");
        Widgets.tip(
                caption,
                () -> "Kept in the project with their camera, effect and emitters, for the command line to bake.");
        names.setPrefWidth(0);
        HBox.setHgrow(names, Priority.ALWAYS);
        Button save = new Button("Save…");
        save.setOnAction(_ -> context.prompts().askText("Name these bake settings", name, "Save", this::save));
        getChildren().addAll(caption, names, save, delete);
        show("");
    }

    void clear() {
        show("");
    }

    private List<SearchItem> items() {
        return Stream.concat(
                        Stream.of(SearchItem.of(NONE, this::chooseNone)
                                .withNote("as in the viewport")
                                .currentIf(name.isEmpty())),
                        SavedBake.namesIn(context.document().project()).stream()
                                .map(each ->
                                        SearchItem.of(each, () -> choose(each)).currentIf(each.equals(name))))
                .toList();
    }

    private void chooseNone() {
        show("");
        chosen.accept(Optional.empty());
    }

    private void choose(String saved) {
        try {
            chosen.accept(Optional.of(SavedBake.read(context.document().project(), saved)));
            show(saved);
        } catch (BakeOptionsException e) {
            context.prompts()
                    .showMessage("Cannot use " + saved, BakeDialog.capitalized(String.valueOf(e.getMessage())) + ".");
        }
    }

    private void save(String typed) {
        try {
            SavedBake saved = current.apply(typed);
            context.document()
                    .edit(
                            "Save bake settings",
                            draft -> draft.set(JsonPath.ROOT.then("editor"), saved.addedTo(draft.project())));
            choose(typed);
        } catch (BakeOptionsException e) {
            context.prompts()
                    .showMessage(
                            "Cannot save the settings", BakeDialog.capitalized(String.valueOf(e.getMessage())) + ".");
        }
    }

    private void delete() {
        context.document()
                .edit(
                        "Delete bake settings",
                        draft -> draft.set(JsonPath.ROOT.then("editor"), SavedBake.removedFrom(draft.project(), name)));
        chooseNone();
    }

    private void show(String saved) {
        name = saved;
        names.show(saved.isEmpty() ? NONE : saved);
        Widgets.show(delete, !saved.isEmpty());
    }
}
