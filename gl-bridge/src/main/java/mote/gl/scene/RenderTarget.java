package mote.gl.scene;

import mote.gl.device.RenderTexture;

/** A picture and its depth that particles are drawn into. */
public interface RenderTarget {
    /** Binds it, and sets the viewport. */
    void target();

    /** Of the viewport, in pixels. */
    int left();

    int bottom();

    int width();

    int height();

    /**
     * Whether alpha is the share of the background that still shows, rather than the share that is covered. A half
     * float is fine enough only near 0, and the last hundredth of a white background is a tenth of the way up the sRGB
     * curve.
     */
    boolean alphaIsClarity();

    /** Whether there is any depth to be hidden by. */
    boolean hasDepth();

    /** Call it with this as the target, before each run that writes depth. */
    void beginWritingDepth();

    /** What has been drawn so far, at one sample a pixel. It changes the target. */
    RenderTexture resolve();

    /** The depth so far, from one sample of each pixel. It may change the target. */
    RenderTexture resolveDepth();
}
