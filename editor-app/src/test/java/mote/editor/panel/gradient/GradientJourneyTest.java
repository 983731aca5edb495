package mote.editor.panel.gradient;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import mote.editor.ui.canvas.CanvasPanelFixture;
import mote.editor.ui.control.HdrColor;
import mote.spi.Rgba;
import org.junit.jupiter.api.Test;

class GradientJourneyTest extends CanvasPanelFixture {
    @Test
    void aStopIsAddedAndRecoloredWithTheProjectFollowingTheDrag() {
        GradientController controller =
                panel("Gradient", ".gradients", GradientPanel.class).controller();

        Node plot = find(".gradients .plot");
        chooseAt(
                plot,
                onFx(() -> new Point2D(
                        controller.time().pixelOf(0.5), controller.bar().getMaxY() - 4)),
                "Add a stop here");
        expectSteps("Add colour stop");

        click(".gradients .color-field");
        Region tone = (Region) find(".tone");
        pointAt(tone, new Point2D(20, 20));
        press(MouseButton.PRIMARY);
        pointAt(tone, onFx(() -> new Point2D(tone.getWidth() - 2, 2)));
        waitUntil(
                "the project has the colour before the button is let go",
                () -> HdrColor.of(controller.gradient().colorAt(0.5f)).saturation() > 0.9);
        release(MouseButton.PRIMARY);

        clickOn(find(".hex"));
        interact(((TextField) find(".hex"))::selectAll);
        write("00f").type(KeyCode.ENTER);
        enter(find(".intensity"), "4");
        waitUntil(
                "it glows blue",
                () -> controller
                        .selectedColor()
                        .orElseThrow()
                        .value(controller.gradient())
                        .equals(new Rgba(0, 0, 4, 1)));
        expectSteps("Add colour stop", "Change stop colour", "Change stop colour", "Change stop colour");
        clickOn(find(".clock"));
    }
}
