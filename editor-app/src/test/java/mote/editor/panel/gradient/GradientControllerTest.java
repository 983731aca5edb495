package mote.editor.panel.gradient;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.canvas.DocumentFixture;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.SelectedCurvesOrGradients;
import mote.kernel.curve.Gradient;
import mote.model.project.AssetLibrary;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The bar is 400 pixels long, under a graph that is 60 high. */
class GradientControllerTest extends DocumentFixture {
    private final AssetKey fade = givenModule(
            AssetLibrary.VISUALS,
            "visualBehaviorIds",
            "{id: 0, type: 'ColorOverLife', gradient: {colors: [{time: 0, color: [8, 0, 0]}, {time: 1, color: [0, 0,"
                    + " 1]}]}}");
    private final SelectedCurvesOrGradients<Gradient> properties =
            new SelectedCurvesOrGradients<>(document, selection, Gradient.class);
    private final GradientController controller = new GradientController(properties, () -> false);

    @BeforeEach
    void activateTheGradient() {
        properties.activate(properties.all().getLast().address());
    }

    @Test
    void aNewColorStopTakesTheColorThatWasThere() {
        controller.add(PointerState.at(100, 90)).end();

        assertThat(gradient().colors().getLast())
                .isEqualTo(new Gradient.ColorStop(0.25f, new Gradient.Rgb(6, 0, 0.25f)));
        assertThat(undoSteps()).containsExactly("Add colour stop");
    }

    @Test
    void anOpacityStopMovesBothWaysFromWhereItWasTaken() {
        drag(controller::press, new Point2D(4, 3), new Point2D(104, 33));

        assertThat(gradient().alphas().getFirst()).isEqualTo(new Gradient.AlphaStop(0.25f, 0.5f));
        assertThat(undoSteps()).containsExactly("Move stop");
    }

    @Test
    void aCopyKeepsItsIntensityAndLeavesTheOriginal() {
        Point2D red = controller.pixelOf(new GradientStopRef(false, 0));
        DragGesture drag = controller.press(new PointerState(red, false, false, true));
        drag.update(PointerState.at(red.add(200, 0)));
        drag.end();

        assertThat(gradient().colorAt(0).r()).isEqualTo(8);
        assertThat(gradient().colorAt(0.5f).r()).isEqualTo(8);
    }

    @Test
    void theLastStopOfAKindCannotBeDeleted() {
        controller.deleteSelected();
        controller.deleteSelected();

        assertThat(gradient().colors()).hasSize(1);
        assertThat(undoSteps()).containsExactly("Delete stop");
    }

    @Test
    void reversingMirrorsIt() {
        assertThat(GradientPreset.reversed(gradient()).colorAt(0.25f))
                .isEqualTo(gradient().colorAt(0.75f));
    }

    private Gradient gradient() {
        return (Gradient) valueOf(fade, "gradient");
    }
}
