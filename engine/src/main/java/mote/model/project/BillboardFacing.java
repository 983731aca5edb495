package mote.model.project;

/** Which way a billboard is turned. */
public enum BillboardFacing {
    /** Square to the camera, and rolled by the particle's rotation. */
    CAMERA,
    /** Its height lies along the velocity and grows with speed. */
    VELOCITY,
    /** Its height lies along an axis, about which it turns to the camera. */
    AXIS,
    /** Lies flat across an axis, and is rolled about it. */
    FLAT
}
