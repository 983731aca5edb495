package mote.editor.ui.control;

import java.util.function.Supplier;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/** A swatch, solid on the left and with its opacity on the right, that opens a {@link ColorPanel}. */
public final class ColorField extends HBox {
    private final Region solid = new Region();
    private final Region translucent = new Region();
    private final Label valueLabel = Widgets.label("", "value-label");
    private boolean opaque;
    private @Nullable ColorPanel panel;
    private Rgba color = Rgba.WHITE;

    public ColorField(Supplier<ValueEditSession<Rgba>> changes, ColorSwatches swatches) {
        getStyleClass().addAll("well", "color-field");
        setAccessibleRole(AccessibleRole.BUTTON);
        setFocusTraversable(true);
        setMinWidth(0);
        HBox swatch = Widgets.styled(new HBox(solid, translucent), "swatch");
        HBox.setHgrow(solid, Priority.ALWAYS);
        HBox.setHgrow(translucent, Priority.ALWAYS);
        getChildren().addAll(swatch, valueLabel);
        setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                open(new ColorPanel(changes, swatches));
            }
        });
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                open(new ColorPanel(changes, swatches));
            }
        });
    }

    /** For a colour that has no opacity, such as that of a light. */
    public ColorField withoutOpacity() {
        opaque = true;
        return this;
    }

    /**
     * Shows a colour.
     *
     * @param mixed whether it is the first of several selected colours that differ
     */
    public void show(Rgba shown, boolean mixed) {
        color = shown;
        HdrColor hdrColor = HdrColor.of(shown);
        solid.setBackground(Background.fill(hdrColor.opaque()));
        translucent.setBackground(new Background(
                new BackgroundFill(Checkerboard.PAINT, null, null),
                new BackgroundFill(hdrColor.translucent(), null, null)));
        String glow = hdrColor.intensity() > 1 ? "  ×" + NumberExpressionParser.print(hdrColor.intensity(), 3) : "";
        valueLabel.setText(mixed ? "— Mixed" : hdrColor.hex() + glow);
        setAccessibleText(valueLabel.getText());
        Widgets.setPseudoClass(this, "mixed", mixed);
        if (panel != null) {
            panel.show(shown);
        }
    }

    private void open(ColorPanel opened) {
        panel = opaque ? opened.withoutOpacity() : opened;
        panel.show(color);
        panel.popUpBelow(this);
    }
}
