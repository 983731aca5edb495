package mote.base.math;

/** Turns hues, keeping the largest and the smallest component, so that a vivid colour stays vivid. */
public final class HueShift {
    private HueShift() {}

    /** Turns the first three components of a colour by some degrees, from red towards green. Shaders do the same. */
    public static void apply(float[] color, float degrees) {
        float max = Math.max(color[0], Math.max(color[1], color[2]));
        float chroma = max - Math.min(color[0], Math.min(color[1], color[2]));
        if (degrees == 0 || !(chroma > 0)) {
            return;
        }
        int largest = max == color[0] ? 0 : max == color[1] ? 1 : 2;
        float sixths = 2 * largest + (color[(largest + 1) % 3] - color[(largest + 2) % 3]) / chroma + degrees / 60;
        for (int component = 0; component < 3; component++) {
            float turn = sixths + 5 - 2 * component;
            turn -= 6 * (float) Math.floor(turn / 6);
            color[component] = max - chroma * FloatMath.saturate(Math.min(turn, 4 - turn));
        }
    }
}
