package mote.draw;

import java.util.List;

/**
 * A game's camera, as two matrices of 16 floats in OpenGL's order. Reversed depth is recognised from the projection.
 *
 * @param view from the world to the camera; it may rotate and translate, but not scale
 * @param projection from the camera to clip space
 * @param zeroToOneDepth whether depth in clip space runs from 0 to 1, instead of from −1
 */
@SuppressWarnings("ArrayRecordComponent") // Games keep their matrices in arrays, which are only read.
public record Camera(float[] view, float[] projection, boolean zeroToOneDepth) {
    public Camera {
        for (float[] matrix : List.of(view, projection)) {
            if (matrix.length != 16) {
                throw new IllegalArgumentException("a matrix has 16 floats (found " + matrix.length + ")");
            }
        }
    }
}
