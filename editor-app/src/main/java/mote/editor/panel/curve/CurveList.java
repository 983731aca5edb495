package mote.editor.panel.curve;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CurveOrGradientRef;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.editor.ui.control.Widgets;
import mote.kernel.curve.Curve;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2MZ;

/** Lists the selection's curves, each with its colour and a visibility toggle, above the active curve's settings. */
final class CurveList extends VBox {
    private final SelectedCurvesOrGradients<Curve> properties;
    private final CurveController controller;
    private final Runnable reframe;
    private final VBox lines = new VBox();
    private final CheckBox random = new CheckBox("Random between two");
    private List<CurveOrGradientRef> listed = List.of();

    CurveList(SelectedCurvesOrGradients<Curve> properties, CurveController controller, Runnable reframe) {
        this.properties = properties;
        this.controller = controller;
        this.reframe = reframe;
        getStyleClass().add("curve-list");
        ScrollPane scroll = new ScrollPane(lines);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setVgrow(scroll, Priority.ALWAYS);
        random.setOnAction(_ -> controller.setRandom(random.isSelected()));
        Widgets.tip(random, () -> "Adds a second curve. Each particle follows its own blend of the two.");
        HBox resolution = CanvasPanelControls.resolution(
                properties, Curve::resolution, (curve, entries) -> new Curve(curve.keys(), curve.otherKeys(), entries));
        getChildren().addAll(scroll, Widgets.styled(new VBox(random, resolution), "settings"));
        properties.subscribe(this::refresh);
    }

    private void refresh() {
        if (!listed.equals(properties.all())) {
            listed = properties.all();
            lines.getChildren()
                    .setAll(IntStream.range(0, listed.size())
                            .mapToObj(this::line)
                            .toList());
        }
        for (int i = 0; i < listed.size(); i++) {
            HBox line = (HBox) lines.getChildren().get(i);
            boolean hidden = controller.isHidden(listed.get(i).address());
            Widgets.setPseudoClass(
                    line, "active", controller.isActive(listed.get(i).address()));
            Widgets.setPseudoClass(line, "off", hidden);
            ((FontIcon) ((Button) line.getChildren().getLast()).getGraphic())
                    .setIconCode(hidden ? Material2MZ.VISIBILITY_OFF : Material2MZ.VISIBILITY);
        }
        random.setDisable(
                properties.active().filter(CurveOrGradientRef::isRemap).isPresent());
        random.setSelected(properties
                .active()
                .flatMap(property -> properties.valueAt(property.address()))
                .map(Curve::otherKeys)
                .isPresent());
    }

    private HBox line(int index) {
        CurveOrGradientRef property = listed.get(index);
        Label name = Widgets.label(property.label(), "name");
        Widgets.tip(name, property::label);
        Button visibilityButton = Widgets.button(
                Material2MZ.VISIBILITY, "Show or hide", () -> hide(property, !controller.isHidden(property.address())));
        HBox line = Widgets.styled(
                new HBox(Widgets.styled(new Region(), "chip"), name, new Spacer(), visibilityButton),
                "curve-item",
                CurvePainter.tint(index));
        line.setOnMousePressed(_ -> {
            properties.activate(property.address());
            if (controller.isHidden(property.address())) {
                hide(property, false);
            }
        });
        return line;
    }

    private void hide(CurveOrGradientRef property, boolean hide) {
        controller.hide(property.address(), hide);
        controller.tracks().stream().findFirst().ifPresent(shown -> properties.activate(shown.curve()));
        refresh();
        reframe.run();
    }
}
