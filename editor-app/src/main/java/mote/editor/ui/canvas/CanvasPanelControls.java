package mote.editor.ui.canvas;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mote.editor.model.document.Document;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.SearchPopup;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/** The small controls around a canvas panel. */
public final class CanvasPanelControls {
    private CanvasPanelControls() {}

    /** A control with a caption before it. */
    public static HBox captioned(String caption, Node control) {
        Label label = Widgets.label(caption, "muted");
        label.setLabelFor(control);
        label.setMinWidth(Region.USE_PREF_SIZE);
        if (control instanceof NumberField number) {
            number.scrubBy(label);
        }
        return Widgets.styled(new HBox(label, control), "captioned");
    }

    public static Button textButton(Ikon icon, String text, String tip, Runnable action) {
        Button button = Widgets.button(icon, tip, action);
        button.setText(text);
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    /** A text button that opens a drop-down list. */
    public static Button dropDown(Ikon icon, String text, String tip, Supplier<List<SearchItem>> items) {
        Button button = textButton(icon, text, tip, () -> {});
        button.setOnAction(_ -> new SearchPopup(items.get()).showBelow(button));
        return button;
    }

    public static ToggleButton snapToggle(BooleanProperty on) {
        return textToggle("Snap", "Holding Ctrl (Cmd on macOS) while dragging does the opposite.", on);
    }

    /** A toggle button with text instead of an icon. */
    public static ToggleButton textToggle(String text, String tip, BooleanProperty on) {
        ToggleButton toggle = Widgets.toggle(Material2AL.CHECK, tip, on);
        toggle.setText(text);
        toggle.setContentDisplay(ContentDisplay.TEXT_ONLY);
        toggle.setMinWidth(Region.USE_PREF_SIZE);
        return Widgets.styled(toggle, "text-only");
    }

    /** A question mark whose tooltip lists a panel's gestures. */
    public static Label help(String... lines) {
        Label mark = Widgets.label("", "help-mark");
        mark.setGraphic(new FontIcon(Material2AL.HELP_OUTLINE));
        mark.setMinWidth(Region.USE_PREF_SIZE);
        Widgets.tip(mark, () -> String.join("\n", lines));
        return mark;
    }

    /** Covers a panel while the selection has no curve, or no gradient, and offers to add one. */
    public static Region emptyState(
            SelectedCurvesOrGradients<?> properties, Class<?> type, Document document, Selection selection) {
        String noun = type.getSimpleName().toLowerCase(Locale.ROOT);
        Label message = Widgets.label("", "muted");
        Button add = new Button("Add a " + noun + "…");
        add.setOnAction(
                _ -> new SearchPopup(CurveOrGradientRef.addMenuItems(type, document, selection)).showBelow(add));
        VBox cover = Widgets.styled(new VBox(message, add), "empty-state");
        properties.subscribe(() -> {
            boolean possible =
                    !CurveOrGradientRef.moteEmitters(document, selection).isEmpty();
            boolean emitter = selection.assets().stream().anyMatch(AssetKey::isEmitter);
            cover.setVisible(properties.all().isEmpty());
            Widgets.show(add, possible);
            message.setText(
                    possible
                            ? "This emitter has no " + noun + "s yet."
                            : emitter
                                    ? "Only emitters in the Mote dialect have " + noun + "s."
                                    : "Select an emitter to see its " + noun + "s.");
        });
        return cover;
    }

    /** A field for the size of the active property's lookup table. */
    public static <T> HBox resolution(
            SelectedCurvesOrGradients<T> properties, Function<T, Integer> read, BiFunction<T, Integer, T> write) {
        NumberField field = new NumberField(
                new NumberFieldSpec("", 2, 4096, true),
                () -> properties
                        .change("Change resolution")
                        .part(
                                value -> (double) read.apply(value),
                                (value, entries) -> write.apply(value, entries.intValue())));
        field.setId("resolution");
        properties.subscribe(() -> properties
                .active()
                .flatMap(property -> properties.valueAt(property.address()))
                .map(read)
                .ifPresent(field::show));
        Widgets.tip(
                field,
                () ->
                        "The number of entries in its lookup table. 256 or more keeps sharp changes; fewer gives a coarse look.");
        return captioned("Resolution", field);
    }

    /** Makes a thumbnail act as a button. */
    public static void makeButton(Node thumbnail, String tip, Runnable open) {
        thumbnail.setAccessibleRole(AccessibleRole.BUTTON);
        thumbnail.setAccessibleText(tip);
        thumbnail.setFocusTraversable(true);
        Widgets.tip(thumbnail, () -> tip);
        thumbnail.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                open.run();
            }
        });
        thumbnail.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                open.run();
            }
        });
    }

    /**
     * Disables and blanks fields that have nothing to show. They keep their space, so that the layout does not shift.
     */
    public static void setBlank(Node fields, boolean blank) {
        fields.setDisable(blank);
        Widgets.setPseudoClass(fields, "vacant", blank);
    }
}
