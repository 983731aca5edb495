package mote.film;

/** A box in a frame whose sides are at −1 and 1, with Y up. */
record Extent(float left, float bottom, float right, float top) {
    static final Extent NOTHING = new Extent(1, 1, -1, -1);

    Extent with(Extent other) {
        return new Extent(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }

    boolean isEmpty() {
        return left >= right;
    }

    boolean touchesEdge() {
        return left <= -1 || bottom <= -1 || right >= 1 || top >= 1;
    }

    /** The share of the frame that it fills, across or up, whichever is more. */
    float fill() {
        return Math.max(right - left, top - bottom) / 2;
    }
}
