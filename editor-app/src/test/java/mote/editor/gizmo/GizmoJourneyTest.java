package mote.editor.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import mote.editor.camera.Projection;
import mote.editor.sketch.Drawing;
import mote.editor.viewport.Viewport;
import mote.project.Project;
import org.junit.jupiter.api.Test;

class GizmoJourneyTest extends Drawing {
    @Test
    void theGizmoTakesTheDragFromTheCameraAndEscCancelsIt() {
        seek(0.1);
        Node overlay = find(".gizmos");
        Viewport viewport = (Viewport) find(".viewport");
        waitUntil(
                "there is a picture",
                () -> viewport.projection().getValue().width()
                        == overlay.getLayoutBounds().getWidth());
        Projection view = onFx(viewport.projection()::getValue);
        Point2D origin = new Sight(view).pixelOf(Point3D.ZERO);
        Project before = project();

        moveTo(branch("Emitter"));
        int[] unlit = onFx(() -> pixelsOf(overlay.snapshot(null, null)));
        pointAt(overlay, origin);
        waitUntil("the handle lights up", () -> !Arrays.equals(pixelsOf(overlay.snapshot(null, null)), unlit));
        robotContext().getBaseRobot().moveMouse(point(branch("Emitter")).query());
        waitUntil(
                "it goes out when the pointer leaves",
                () -> Arrays.equals(pixelsOf(overlay.snapshot(null, null)), unlit));

        pointAt(overlay, origin);
        press(MouseButton.PRIMARY);
        pointAt(overlay, origin.add(60, -40));
        waitUntil("the emitter follows", () -> !studio.document().project().equals(before));
        type(KeyCode.ESCAPE);
        waitUntil("it is back", () -> studio.document().project().equals(before));
        release(MouseButton.PRIMARY);

        type(KeyCode.R);
        dragOver(overlay, origin, origin.add(40, -40));
        expectSteps("Scale Emitter");
        assertThat(onFx(viewport.projection()::getValue)).isEqualTo(view);
    }
}
