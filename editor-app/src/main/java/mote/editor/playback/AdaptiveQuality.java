package mote.editor.playback;

import mote.gl.render.FrameSettings;

/** Lowers multisampling, then resolution, to keep the frame rate up while the preview is moving. */
final class AdaptiveQuality {
    private static final double[] SCALES = {1, 1, 0.75, 0.5};

    /** Frame times in milliseconds. They are far apart, so that one change of level does not cause the next. */
    private static final double TOO_SLOW = 55;

    private static final double FAST_ENOUGH = 16;
    private static final int FRAMES_PER_DECISION = 6;

    private int level;
    private int frames;
    private double fastest = Double.POSITIVE_INFINITY;

    boolean isFull() {
        return level == 0;
    }

    FrameSettings reduce(FrameSettings full) {
        return new FrameSettings(
                (int) Math.max(1, full.width() * SCALES[level]),
                (int) Math.max(1, full.height() * SCALES[level]),
                isFull() ? full.samples() : 1,
                full.viewpoint(),
                full.postProcessing(),
                full.environment());
    }

    /**
     * Records a frame time. The fastest of a few frames decides, since a single frame can be slow for other reasons.
     */
    void recordFrameTime(double millis) {
        fastest = Math.min(fastest, millis);
        if (++frames == FRAMES_PER_DECISION) {
            level = Math.clamp(level + (fastest > TOO_SLOW ? 1 : fastest < FAST_ENOUGH ? -1 : 0), 0, SCALES.length - 1);
            frames = 0;
            fastest = Double.POSITIVE_INFINITY;
        }
    }
}
