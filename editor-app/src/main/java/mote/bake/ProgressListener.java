package mote.bake;

/**
 * Receives the progress of long work, on the thread that does it, and may end it by throwing
 * {@link CancellationException}.
 */
public interface ProgressListener {
    /** The stage reads like "Drawing", and the fraction of it that is done runs from 0 to 1. */
    void onProgress(String stage, double fraction);
}
