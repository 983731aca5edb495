package mote.model.project;

/** How a billboard is oriented. */
public enum BillboardFacing {
    /** Faces the camera, and is rolled by the particle's rotation. */
    CAMERA,
    /** Its height lies along the velocity and grows with speed. */
    VELOCITY,
    /** Its height lies along an axis, about which it rotates to face the camera. */
    AXIS,
    /** Lies flat across an axis, and is rolled about it. */
    FLAT
}
