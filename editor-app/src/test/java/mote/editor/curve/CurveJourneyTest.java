package mote.editor.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import mote.curve.Curve;
import mote.editor.sketch.Drawing;
import mote.project.Project;
import org.junit.jupiter.api.Test;

class CurveJourneyTest extends Drawing {
    @Test
    void aCurveIsAddedShapedByMouseAndUndone() {
        Project before = project();
        CurveDesk desk = panel("Curves", ".curves", CurvePanel.class).desk();
        Node plot = find(".curves .plot");
        click("Add a curve…");
        choose("Opacity over life");
        expectSteps("Add opacity over life");
        Track track = onFx(() -> desk.tracks().getFirst());
        nextFrame();

        Point2D added = onFx(() -> desk.plot().pixelOf(new Point2D(0.3, 0.2)));
        chooseAt(plot, added, "Add a key here");
        expectSteps("Add opacity over life", "Add key");
        dragOver(plot, added, onFx(() -> desk.plot().pixelOf(new Point2D(0.6, 0.7))));
        expectSteps("Add opacity over life", "Add key", "Move key");
        assertThat(onFx(() -> Curve.valueAt(Curve.inOrder(desk.keysOf(track)), 0.6f)))
                .isCloseTo(0.7f, within(0.03f));

        enter(find("#key-value"), "1/4");
        expectSteps("Add opacity over life", "Add key", "Move key", "Change key value");
        assertThat(onFx(desk::pickedPoints)).extracting(Curve.Point::value).containsExactly(0.25f);

        interact(() -> studio.document().goTo(0));
        assertThat(project()).isEqualTo(before);
    }
}
