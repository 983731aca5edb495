package mote.editor.panel.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import mote.editor.ui.canvas.CanvasPanelFixture;
import mote.kernel.curve.Curve;
import mote.model.project.Project;
import org.junit.jupiter.api.Test;

class CurveJourneyTest extends CanvasPanelFixture {
    @Test
    void aCurveIsAddedShapedByMouseAndUndone() {
        Project before = project();
        CurveController controller =
                panel("Curves", ".curves", CurvePanel.class).controller();
        Node plot = find(".curves .plot");
        click("Add a curve…");
        choose("Opacity over life");
        expectSteps("Add opacity over life");
        PlottedCurve track = onFx(() -> controller.tracks().getFirst());
        nextFrame();

        Point2D added = onFx(() -> controller.plot().pixelOf(new Point2D(0.3, 0.2)));
        chooseAt(plot, added, "Add a key here");
        expectSteps("Add opacity over life", "Add key");
        dragOver(plot, added, onFx(() -> controller.plot().pixelOf(new Point2D(0.6, 0.7))));
        expectSteps("Add opacity over life", "Add key", "Move key");
        assertThat(onFx(() -> Curve.valueAt(Curve.sorted(controller.keysOf(track)), 0.6f)))
                .isCloseTo(0.7f, within(0.03f));

        enter(find("#key-value"), "1/4");
        expectSteps("Add opacity over life", "Add key", "Move key", "Change key value");
        assertThat(onFx(controller::selectedPoints))
                .extracting(Curve.Key::value)
                .containsExactly(0.25f);

        interact(() -> context.document().goTo(0));
        assertThat(project()).isEqualTo(before);
    }
}
