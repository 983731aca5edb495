package mote.gl.scene;

import mote.gl.device.RenderTexture;

/** The colour and depth buffers that particles are drawn into. */
public interface RenderTarget {
    /** Binds it, and sets the viewport. */
    void bind();

    /** The viewport's left edge, in pixels. */
    int left();

    int bottom();

    int width();

    int height();

    /**
     * Whether alpha is the fraction of the background that still shows, rather than the fraction that is covered. A
     * half float is precise enough only near 0, and the last hundredth of a white background is a tenth of the way up
     * the sRGB curve.
     */
    boolean alphaIsTransmittance();

    /** Whether there is a depth buffer to test against. */
    boolean hasDepth();

    /** Call it with this as the target, before each run that writes depth. */
    void beginWritingDepth();

    /** Returns what has been drawn so far, at one sample a pixel. It changes the bound target. */
    RenderTexture resolve();

    /** Returns the depth so far, from one sample of each pixel. It may change the bound target. */
    RenderTexture resolveDepth();
}
