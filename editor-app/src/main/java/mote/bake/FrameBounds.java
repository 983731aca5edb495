package mote.bake;

/** A box in a frame whose sides are at −1 and 1, with Y up. */
record FrameBounds(float left, float bottom, float right, float top) {
    boolean isEmpty() {
        return left >= right;
    }

    boolean touchesEdge() {
        return left <= -1 || bottom <= -1 || right >= 1 || top >= 1;
    }

    /** The fraction of the frame's width or height that it fills, whichever is more. */
    float fill() {
        return Math.max(right - left, top - bottom) / 2;
    }
}
