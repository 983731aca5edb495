package mote.spi;

/**
 * How values of one type are split into components (lanes) and interpolated, so that one generator can serve all four
 * types.
 *
 * @param <V> {@link Float}, {@link Vec3}, {@link Rgba} or {@link Rotation}
 */
public interface Attribute<V> {
    /**
     * Returns the number of components. A rotation has four in the {@code confetti} dialect, a quaternion's, and three
     * in {@code mote}, its angles.
     */
    int lanes();

    /** Returns a value's components, in a new array. Pack while compiling, not in the kernel. */
    float[] pack(V value);

    /** Writes the blend of two packed values; {@code fraction} is not clamped. */
    void mix(float[] from, float[] to, float fraction, Column out, int index);

    /** Writes a random value between two packed ones. */
    void random(float[] minimum, float[] maximum, Dice dice, Column out, int index);
}
