package mote.editor.action.file;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import mote.base.json.Json;
import mote.base.math.Srgb;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.document.EditInProgress;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.PromptOverlay;
import mote.editor.ui.control.Widgets;
import mote.interop.merge.MergeConflict;
import mote.interop.merge.MergeConflicts;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Shows both values of each conflict that a merge has left, and applies the artist's choices as one undo step. The
 * viewport plays each choice as it is made.
 */
public final class ConflictChooser {
    private static final double MAX_HEIGHT = 260;

    private final EditorContext context;
    private final Document document;

    public ConflictChooser(EditorContext context) {
        this.context = context;
        document = context.document();
        ObservableValue<Boolean> hasConflicts = document.projectProperty()
                .map(project -> !MergeConflicts.in(project).isEmpty());
        Command command = new Command("Resolve merge conflicts…", this::show)
                .enabledWhen(hasConflicts)
                .shownWhen(hasConflicts);
        context.commands().add("File", command);
        // Later, so that the panels have taken the new project first.
        document.whenOpened(() -> Platform.runLater(command::run));
        document.whenReloaded(() -> Platform.runLater(command::run));
    }

    private void show() {
        Project start = document.project();
        List<MergeConflict> conflicts = MergeConflicts.in(start);
        Map<MergeConflict, MergeConflict.Option> choices = new HashMap<>();
        EditInProgress edit = document.begin("Resolve merge conflicts");
        Runnable preview = () -> {
            try {
                Project resolved = MergeConflicts.resolve(document.schema(), start, choices);
                edit.update(draft -> draft.replace(resolved));
            } catch (UnreadableProjectException e) {
                context.notice()
                        .set("That value no longer fits: " + e.diagnostic().message());
            }
        };
        VBox rows = Widgets.styled(new VBox(), "conflicts");
        conflicts.forEach(conflict -> rows.getChildren().add(row(conflict, choices, preview)));
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        scroll.setMaxHeight(MAX_HEIGHT);
        scroll.setFocusTraversable(false);
        context.prompts()
                .askAtBottom(
                        conflicts.size() == 1
                                ? "A merge has left a conflict"
                                : "A merge has left " + conflicts.size() + " conflicts",
                        scroll,
                        new PromptOverlay.Answer("Apply", () -> {
                            edit.commit();
                            int left = MergeConflicts.in(document.project()).size();
                            context.notice()
                                    .set(
                                            left == 0
                                                    ? "All conflicts are resolved. Save, and then commit the merge."
                                                    : "Still to resolve: " + left
                                                            + ". See File › Resolve merge conflicts.");
                        }),
                        new PromptOverlay.Answer("Later", edit::cancel));
        scroll.getParent().getStyleClass().add("wide");
    }

    private static VBox row(
            MergeConflict conflict, Map<MergeConflict, MergeConflict.Option> choices, Runnable preview) {
        ToggleGroup sides = new ToggleGroup();
        HBox buttons = new HBox(button("Ours", conflict.ours(), sides), button("Theirs", conflict.theirs(), sides));
        sides.selectedToggleProperty().subscribe((_, side) -> {
            choices.compute(conflict, (_, _) -> side == null ? null : (MergeConflict.Option) side.getUserData());
            preview.run();
        });
        Label place = Widgets.label(
                conflict.place().isEmpty()
                        ? ""
                        : conflict.place().substring(0, 1).toUpperCase(Locale.ROOT)
                                + conflict.place().substring(1));
        place.setWrapText(true);
        return new VBox(place, buttons);
    }

    private static ToggleButton button(String side, MergeConflict.Option option, ToggleGroup group) {
        ToggleButton button = new ToggleButton(side + ": " + option.summary());
        button.setMnemonicParsing(false);
        button.setWrapText(true);
        button.setToggleGroup(group);
        button.setUserData(option);
        button.setGraphic(swatch(option.value()));
        // Equal halves, however long the texts are.
        button.setPrefWidth(Short.MAX_VALUE);
        button.setMaxHeight(Double.MAX_VALUE);
        return button;
    }

    /** Returns null unless the value is a colour. */
    private static @Nullable Rectangle swatch(@Nullable Json value) {
        Json.Members color = Json.Members.of(value);
        double[] rgb = Stream.of("r", "g", "b")
                .flatMap(
                        key -> color.get(key) instanceof Json.Numeral light ? Stream.of(light.value()) : Stream.empty())
                .mapToDouble(light -> Math.clamp(Srgb.encode(light), 0, 1))
                .toArray();
        return rgb.length == 3 ? new Rectangle(14, 14, Color.color(rgb[0], rgb[1], rgb[2])) : null;
    }
}
