package mote.editor.ui.control;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import mote.spi.Rgba;
import org.kordamp.ikonli.material2.Material2AL;

/** Colours to pick with a click: a few that effects often need, and then the user's own. */
final class SwatchGrid extends FlowPane {
    private static final List<String> BUILT_IN =
            List.of("FFFFFF", "808080", "000000", "FF3B1F", "FF8C1A", "FFE04D", "59E03C", "33E0E0", "3080FF", "A64DFF");

    private final ColorSwatches saved;
    private final Consumer<Rgba> pick;
    private final Button add;

    /** The library outlives the grid, and so refers to this only weakly. */
    private final InvalidationListener refresher = _ -> refresh();

    SwatchGrid(ColorSwatches saved, Supplier<Rgba> current, Consumer<Rgba> pick) {
        this.saved = saved;
        this.pick = pick;
        getStyleClass().add("swatches");
        add = Widgets.styled(
                Widgets.button(Material2AL.ADD, "Save this colour to my library", () -> saved.add(current.get())),
                "add");
        saved.changes().addListener(new WeakInvalidationListener(refresher));
        refresh();
    }

    private void refresh() {
        getChildren().clear();
        HdrColor white = HdrColor.of(Rgba.WHITE);
        BUILT_IN.forEach(hex ->
                getChildren().add(swatchOf(white.withHex(hex).orElseThrow().toRgba(), "")));
        for (Rgba color : saved.colors()) {
            Region swatch = swatchOf(color, "\nRight-click to remove it.");
            swatch.setOnContextMenuRequested(_ -> saved.remove(color));
            getChildren().add(swatch);
        }
        getChildren().add(add);
    }

    private Region swatchOf(Rgba color, String hint) {
        Region swatch = Widgets.styled(new Region(), "saved-color");
        swatch.setBackground(
                new Background(new BackgroundFill(HdrColor.of(color).opaque(), new CornerRadii(3), null)));
        swatch.setAccessibleRole(AccessibleRole.BUTTON);
        swatch.setAccessibleText(HdrColor.of(color).hex());
        Widgets.tip(swatch, () -> swatch.getAccessibleText() + hint);
        swatch.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                pick.accept(color);
            }
        });
        return swatch;
    }
}
