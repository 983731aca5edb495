package mote.editor.ui.control;

import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Factory methods for small controls in the editor's style. */
public final class Widgets {
    private Widgets() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    /** A button that is only an icon. It takes no focus, so that keys keep going to the panel being worked in. */
    public static Button button(Ikon icon, String tip, Runnable action) {
        Button button = configure(new Button(), icon, tip);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static ToggleButton toggle(Ikon icon, String tip, BooleanProperty on) {
        ToggleButton toggle = configure(new ToggleButton(), icon, tip);
        toggle.selectedProperty().bindBidirectional(on);
        return toggle;
    }

    public static HBox toolbar(Node... tools) {
        return styled(new HBox(tools), "tools");
    }

    public static TextField searchField(String prompt) {
        TextField field = styled(new TextField(), "search");
        field.setPromptText(prompt);
        return field;
    }

    /** Adds a tooltip. A tooltip is a window, too costly to make for every row, so it is created on the first hover. */
    public static void tip(Node node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, _ -> {
            Tooltip tooltip = (Tooltip) node.getProperties().computeIfAbsent(Tooltip.class, _ -> new Tooltip());
            tooltip.setText(text.get());
            tooltip.setWrapText(true);
            tooltip.setMaxWidth(320);
            tooltip.setShowDelay(Duration.millis(600));
            tooltip.setShowDuration(Duration.seconds(20));
            if (tooltip.getText().isEmpty()) {
                Tooltip.uninstall(node, tooltip);
            } else {
                Tooltip.install(node, tooltip);
            }
        });
    }

    /** Shows or hides a node. A hidden node takes no space. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Turns a stylesheet's pseudo-class on or off. */
    public static void setPseudoClass(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    private static <T extends ButtonBase> T configure(T button, Ikon icon, String tip) {
        button.setGraphic(new FontIcon(icon));
        button.setAccessibleText(tip);
        button.setFocusTraversable(false);
        tip(button, button::getAccessibleText);
        return styled(button, "tool");
    }
}
