package mote.editor.viewport.camera;

/** One drag of the camera. The camera is computed from the start each time, so a drag that returns undoes itself. */
public record CameraDrag(Kind kind, OrbitCamera start, double startX, double startY, double viewHeight) {
    private static final double DEGREES_PER_PIXEL = 0.35;

    /** What the drag does. */
    public enum Kind {
        ORBIT,
        /** Keeps what is at the target's depth under the pointer. */
        PAN,
        ZOOM
    }

    /** The camera for a pointer position in pixels, with y downwards. */
    public OrbitCamera at(double x, double y) {
        double right = x - startX;
        double down = y - startY;
        return switch (kind) {
            case ORBIT ->
                start.facing((float) (start.yaw() - right * DEGREES_PER_PIXEL), (float)
                        (start.pitch() + down * DEGREES_PER_PIXEL));
            case PAN -> start.panned((float) (-right / viewHeight), (float) (down / viewHeight));
            case ZOOM -> start.zoomed((float) Math.exp(3 * down / viewHeight));
        };
    }
}
