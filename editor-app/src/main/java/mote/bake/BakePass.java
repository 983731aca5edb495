package mote.bake;

import java.util.Locale;

/** An image that goes with a bake's colour, pixel for pixel. Its alpha is 1. */
public enum BakePass {
    /** Where each pixel moves in one frame: to the right in red and upward in green. A half is no motion. */
    MOTION,
    /** Normals in the frame's tangent space. */
    NORMAL,
    /** The light that the effect emits, on black. */
    EMISSIVE;

    /** Its name on the command line, in file names and in descriptions. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** One pixel of it where there is nothing. */
    public EncodedFrame blank(BitDepth depth) {
        return switch (this) {
            case MOTION -> new VectorField(1, 1, 2, new float[2]).encode(1, 1, depth);
            case NORMAL -> new VectorField(1, 1, 3, new float[] {0, 0, 1}).encode(1, 1, depth);
            case EMISSIVE -> EncodedFrame.blank(AlphaMode.Opaque.BLACK, depth);
        };
    }
}
