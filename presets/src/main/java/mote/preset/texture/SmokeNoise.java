package mote.preset.texture;

import java.util.Arrays;

/** A repeating volume of rounded lumps with creases between them, which gives smoke its cauliflower form. */
final class SmokeNoise {
    private static final int SIDE = 64;
    private static final int PER_LUMP = 16;
    private static final int ACROSS = SIDE / PER_LUMP;

    /** Rounded up by one along each axis with a copy of the first layer, so that a look-up wraps only once. */
    private static final int ROW = SIDE + 1;

    private static final int LAYER = ROW * ROW;
    private static final float[] VOLUME = bake();

    private SmokeNoise() {}

    /** 0.55 at a lump's centre, and down to −1 in a crease. Lumps are about 1 apart. */
    static float at(double x, double y, double z) {
        // The offset keeps coordinates positive, where a cast is a floor.
        float u = (float) (x * PER_LUMP + 16 * SIDE);
        float v = (float) (y * PER_LUMP + 16 * SIDE);
        float w = (float) (z * PER_LUMP + 16 * SIDE);
        int i = (int) u;
        int j = (int) v;
        int k = (int) w;
        int index = (i & (SIDE - 1)) * LAYER + (j & (SIDE - 1)) * ROW + (k & (SIDE - 1));
        float near = inLayer(index, v - j, w - k);
        return near + (inLayer(index + LAYER, v - j, w - k) - near) * (u - i);
    }

    private static float inLayer(int index, float v, float w) {
        float low = VOLUME[index] + (VOLUME[index + 1] - VOLUME[index]) * w;
        float high = VOLUME[index + ROW] + (VOLUME[index + ROW + 1] - VOLUME[index + ROW]) * w;
        return low + (high - low) * v;
    }

    /** Each lump is a dome about a random point of its cell, and the highest dome wins. */
    private static float[] bake() {
        float[] volume = new float[ROW * LAYER];
        Arrays.fill(volume, -1);
        for (int lump = 0; lump < ACROSS * ACROSS * ACROSS; lump++) {
            addDome(
                    volume,
                    center(lump, 0, lump),
                    center(lump, 1, lump / ACROSS),
                    center(lump, 2, lump / (ACROSS * ACROSS)));
        }
        for (int index = 0; index < volume.length; index++) {
            volume[index] = volume[wrapped(index / LAYER, index / ROW % ROW, index % ROW)];
        }
        return volume;
    }

    private static int center(int lump, int axis, int cell) {
        return (int) (PER_LUMP * (cell % ACROSS + Noise.random(lump, axis)));
    }

    private static void addDome(float[] volume, int x, int y, int z) {
        for (int i = -PER_LUMP; i <= PER_LUMP; i++) {
            for (int j = -PER_LUMP; j <= PER_LUMP; j++) {
                for (int k = -PER_LUMP; k <= PER_LUMP; k++) {
                    int index = wrapped(x + i, y + j, z + k);
                    float height = 0.55f - 1.7f * (i * i + j * j + k * k) / (PER_LUMP * PER_LUMP);
                    if (height > volume[index]) {
                        volume[index] = height;
                    }
                }
            }
        }
    }

    private static int wrapped(int x, int y, int z) {
        return (x & (SIDE - 1)) * LAYER + (y & (SIDE - 1)) * ROW + (z & (SIDE - 1));
    }
}
