package mote.editor.viewport;

import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import mote.editor.viewport.camera.CameraDrag;
import mote.editor.viewport.camera.OrbitCamera;
import org.jspecify.annotations.Nullable;

/** Turns the mouse into camera moves. A handle that consumes a press keeps the drag for itself. */
final class CameraMouseInput {
    /** One notch of the wheel, which is 40 pixels, scales the distance by 0.88. */
    private static final double ZOOM_PER_PIXEL = Math.log(0.88) / 40;

    private @Nullable CameraDrag cameraDrag;

    CameraMouseInput(Region surface, ObjectProperty<OrbitCamera> orbit, ObservableValue<Boolean> planar) {
        surface.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> {
            cameraDrag = null;
            surface.requestFocus();
        });
        surface.setOnMousePressed(press -> cameraDrag = new CameraDrag(
                kindOf(press, planar.getValue()), orbit.get(), press.getX(), press.getY(), surface.getHeight()));
        surface.setOnMouseDragged(drag -> {
            if (cameraDrag != null) {
                orbit.set(cameraDrag.at(drag.getX(), drag.getY()));
            }
        });
        surface.setOnScroll(wheel ->
                orbit.set(orbit.get().zoomed((float) Math.exp(wheel.getDeltaY() * ZOOM_PER_PIXEL))));
        surface.setOnZoom(pinch -> orbit.set(orbit.get().zoomed((float) (1 / pinch.getZoomFactor()))));
    }

    private static CameraDrag.Kind kindOf(MouseEvent press, boolean planar) {
        if (press.isShortcutDown()) {
            return CameraDrag.Kind.ZOOM;
        }
        return press.getButton() == MouseButton.PRIMARY && !press.isShiftDown() && !planar
                ? CameraDrag.Kind.ORBIT
                : CameraDrag.Kind.PAN;
    }
}
