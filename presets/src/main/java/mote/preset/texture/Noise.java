package mote.preset.texture;

import static mote.preset.texture.ShapingFunctions.mix;

/** Noise that depends only on position. */
final class Noise {
    private Noise() {}

    /** From 0 up to 1. */
    static double random(int a, int b) {
        return (hash(a, b, 7) >>> 8) / (double) (1 << 24);
    }

    /** Gradient noise within about ±1, which repeats along x and y after a period that is a power of two. */
    static double smooth(double x, double y, int period, int seed) {
        return smooth(x, y, period, period, seed);
    }

    /** The same, with another period along y. */
    static double smooth(double x, double y, int period, int periodAlongY, int seed) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double u = x - column;
        double v = y - row;
        int left = column & (period - 1);
        int right = (column + 1) & (period - 1);
        int below = row & (periodAlongY - 1);
        int above = (row + 1) & (periodAlongY - 1);
        double across = ease(u);
        double lower = mix(slope(hash(left, below, seed), u, v), slope(hash(right, below, seed), u - 1, v), across);
        double upper =
                mix(slope(hash(left, above, seed), u, v - 1), slope(hash(right, above, seed), u - 1, v - 1), across);
        return 1.6 * mix(lower, upper, ease(v));
    }

    /** Octaves of {@link #smooth}, each half the size and strength of the last. */
    static double fractal(double x, double y, int period, int seed, int octaves) {
        double sum = 0;
        for (int octave = 0; octave < octaves; octave++) {
            int scale = 1 << octave;
            // The shift keeps the octaves' zeros, which lie on their lattices, from lining up.
            sum += smooth(x * scale + 0.37 * octave, y * scale + 0.61 * octave, period * scale, seed + 101 * octave)
                    / scale;
        }
        return sum;
    }

    private static double slope(int hash, double x, double y) {
        return ((short) hash * x + (hash >> 16) * y) / 32768;
    }

    private static double ease(double t) {
        return t * t * t * (t * (6 * t - 15) + 10);
    }

    private static int hash(int a, int b, int c) {
        int bits = a * 0x27D4EB2F + b * 0x165667B1 + c * 0x9E3779B9;
        bits = (bits ^ (bits >>> 15)) * 0x85EBCA6B;
        bits = (bits ^ (bits >>> 13)) * 0xC2B2AE35;
        return bits ^ (bits >>> 16);
    }
}
