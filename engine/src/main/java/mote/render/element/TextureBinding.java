package mote.render.element;

import mote.model.asset.RgbaImage;

/**
 * An image and how it is sampled.
 *
 * @param upsideDown whether v = 0 is the image's top edge rather than its bottom
 */
public record TextureBinding(RgbaImage pixels, Sampling sampling, boolean upsideDown) {
    /** The filter, the wrap mode and the colour space. */
    public enum Sampling {
        /** Bytes are linear light. */
        NEAREST_CLAMPED,
        /** Bytes are linear light. */
        NEAREST_REPEATED,
        /** Trilinear. Bytes are linear light, or plain data. */
        SMOOTH_CLAMPED,
        /** Trilinear. Bytes are plain data. */
        SMOOTH_REPEATED,
        /** Trilinear. Colour bytes are sRGB. */
        SRGB_CLAMPED,
        /** Trilinear. Colour bytes are sRGB. */
        SRGB_REPEATED
    }
}
