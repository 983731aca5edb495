package mote.editor.viewport.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import mote.editor.ui.canvas.CanvasPanelFixture;
import mote.editor.viewport.Viewport;
import mote.editor.viewport.camera.ScreenProjection;
import mote.model.project.Project;
import org.junit.jupiter.api.Test;

class GizmoJourneyTest extends CanvasPanelFixture {
    @Test
    void theGizmoTakesTheDragFromTheCameraAndEscCancelsIt() {
        seek(0.1);
        Node overlay = find(".gizmos");
        Viewport viewport = (Viewport) find(".viewport");
        waitUntil(
                "there is a frame",
                () -> viewport.projection().getValue().width()
                        == overlay.getLayoutBounds().getWidth());
        ScreenProjection view = onFx(viewport.projection()::getValue);
        Point2D origin = new GizmoProjection(view).pixelOf(Point3D.ZERO);
        Project before = project();

        moveTo(outlinerRow("Emitter"));
        int[] unlit = onFx(() -> pixelsOf(overlay.snapshot(null, null)));
        pointAt(overlay, origin);
        waitUntil("the handle lights up", () -> !Arrays.equals(pixelsOf(overlay.snapshot(null, null)), unlit));
        robotContext().getBaseRobot().moveMouse(point(outlinerRow("Emitter")).query());
        waitUntil(
                "it goes out when the pointer leaves",
                () -> Arrays.equals(pixelsOf(overlay.snapshot(null, null)), unlit));

        pointAt(overlay, origin);
        press(MouseButton.PRIMARY);
        pointAt(overlay, origin.add(60, -40));
        waitUntil("the emitter follows", () -> !context.document().project().equals(before));
        type(KeyCode.ESCAPE);
        waitUntil("it is back", () -> context.document().project().equals(before));
        release(MouseButton.PRIMARY);

        type(KeyCode.R);
        dragOver(overlay, origin, origin.add(40, -40));
        expectSteps("Scale Emitter");
        assertThat(onFx(viewport.projection()::getValue)).isEqualTo(view);
    }
}
