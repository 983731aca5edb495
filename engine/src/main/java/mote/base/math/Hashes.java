package mote.base.math;

/** The two integer hashes that all randomness comes from. Saved effects depend on every bit of them. */
public final class Hashes {
    private Hashes() {}

    /** One output of SplitMix64. */
    public static long mix64(long x) {
        long z = x + 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    /** Combines one more value into a hash that {@link #mix64} began. */
    public static long combine64(long hash, long value) {
        return mix64(hash ^ value);
    }

    /** Chris Wellons's lowbias32, which needs only what GLSL has. */
    public static int mix32(int x) {
        int z = (x ^ (x >>> 16)) * 0x7FEB352D;
        z = (z ^ (z >>> 15)) * 0x846CA68B;
        return z ^ (z >>> 16);
    }

    /** Combines one more value into a 32-bit hash. The constant keeps zeros from hashing to zero. */
    public static int combine(int hash, int value) {
        return mix32((hash ^ value) + 0x9E3779B9);
    }

    /** The top 24 bits of a hash as a float from 0 up to 1. */
    public static float fraction(int hash) {
        return (hash >>> 8) * 0x1p-24f;
    }

    /** Hashes a 64-bit seed to 32 bits. */
    public static int narrow(long seed) {
        return Long.hashCode(mix64(seed));
    }
}
