package mote.model.project;

/** How a particle's colour combines with what is behind it. */
public enum BlendMode {
    /** Covers it, by the opacity. */
    ALPHA,
    /** Adds light, scaled by the opacity. */
    ADDITIVE,
    /** For textures whose colour is already multiplied by their alpha, so that one texture can both glow and cover. */
    PREMULTIPLIED,
    /** Darkens it, as a tint does, by the opacity. */
    MULTIPLY,
    /** Solid, and hides what is farther away. Pixels under half opacity are cut out. */
    OPAQUE
}
