package mote.draw;

/** What the values in a framebuffer mean. */
public enum ColorSpace {
    /** They are linear light, as in the floating-point target of a game that does its own tone mapping. */
    LINEAR,
    /** They are sRGB, and the hardware encodes what shaders write and blends in linear light. */
    SRGB,
    /**
     * They are sRGB, and are stored and blended just as shaders write them. Overlapping particles then look brighter
     * than in the editor, unless they are post-processed.
     */
    GAMMA
}
