package mote.render.pass;

/** What a primitive may need of the particle shaders. GLSL has each as a constant, with one bit of 24 set. */
enum ShaderFeature {
    STRIP,
    STRAIGHTENS,
    FACES_VELOCITY,
    FACES_AXIS,
    LIES_FLAT,
    ONE_SIDED,
    MIRRORS,
    LIT,
    TEXTURED,
    STRAIGHT_ALPHA,
    SHEET,
    CLAMPS_TO_CELL,
    MATERIAL,
    PIXEL_ART,
    UNCLAMPED,
    ADDS,
    MULTIPLIES,
    OPAQUE,
    DISTORTS,
    HAS_DEPTH,
    SOFT,
    ON_TOP;

    @SuppressWarnings("EnumOrdinal") // Shaders are given the bits with their names.
    int bit() {
        return 1 << ordinal();
    }

    int bitIf(boolean condition) {
        return condition ? bit() : 0;
    }
}
