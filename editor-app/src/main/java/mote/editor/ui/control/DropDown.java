package mote.editor.ui.control;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/** A drop-down list. Its items are requested only when it opens, so they are never stale. */
public final class DropDown extends HBox {
    private final Label valueLabel = Widgets.label("", "value-label");

    public DropDown(Supplier<List<SearchItem>> items) {
        getStyleClass().addAll("well", "drop-down");
        setAccessibleRole(AccessibleRole.COMBO_BOX);
        setFocusTraversable(true);
        setMinWidth(0);
        getChildren().addAll(valueLabel, new Spacer(), new FontIcon(Material2AL.ARROW_DROP_DOWN));
        setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY) {
                new SearchPopup(items.get()).showBelow(this);
                click.consume();
            }
        });
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.DOWN) {
                new SearchPopup(items.get()).showBelow(this);
                key.consume();
            }
        });
    }

    public Label valueLabel() {
        return valueLabel;
    }

    public void show(String choice) {
        show(choice, false);
    }

    /**
     * Shows a choice.
     *
     * @param mixed whether the selected items have different choices
     */
    public void show(String choice, boolean mixed) {
        valueLabel.setText(mixed ? "— Mixed" : choice);
        setAccessibleText(valueLabel.getText());
        Widgets.setPseudoClass(this, "mixed", mixed);
    }
}
