package mote.editor.playback;

import mote.gl.render.FrameSettings;

/** Trades samples, then pixels, for frames a second while the picture is moving. A fast machine never notices it. */
final class AdaptiveQuality {
    private static final double[] SCALES = {1, 1, 0.75, 0.5};

    /** Milliseconds a frame. They are far apart, so that a change of level does not itself cause the next. */
    private static final double TOO_SLOW = 55;

    private static final double AMPLE = 16;
    private static final int FRAMES_TO_JUDGE = 6;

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
                full.look(),
                full.environment());
    }

    /** Judges by the fastest of a few frames, since one can be slow for reasons of its own. */
    void took(double millis) {
        fastest = Math.min(fastest, millis);
        if (++frames == FRAMES_TO_JUDGE) {
            level = Math.clamp(level + (fastest > TOO_SLOW ? 1 : fastest < AMPLE ? -1 : 0), 0, SCALES.length - 1);
            frames = 0;
            fastest = Double.POSITIVE_INFINITY;
        }
    }
}
