package mote.render.drawlist;

import mote.model.asset.RgbaImage;

/**
 * An image and the way it is read.
 *
 * @param upsideDown whether v = 0 is the image's top edge rather than its bottom
 */
public record TextureBinding(RgbaImage pixels, Sampling sampling, boolean upsideDown) {
    /** The filter, what lies outside 0..1, and what the bytes mean. */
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
