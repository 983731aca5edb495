package mote.simulation.compile;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import mote.base.math.FloatMath;
import mote.model.project.TransformKeyframe;
import org.jspecify.annotations.Nullable;

/**
 * Keyframes, prepared for evaluation. Without any it is the identity.
 *
 * <p>A value is seven floats: position, angles in degrees, and scale.
 */
public final class TransformTrack {
    public static final int COMPONENTS = 7;

    private final TransformKeyframe[] keys;
    private final float[][] values;
    private final float delay;
    private final boolean loops;

    /** The keyframes' times count from {@code delay} seconds on. */
    TransformTrack(List<TransformKeyframe> keyframes, float delay, boolean loops) {
        this.delay = delay;
        this.loops = loops;
        keys = keyframes.stream()
                .sorted(Comparator.comparingDouble(TransformKeyframe::time))
                .toArray(TransformKeyframe[]::new);
        values = Arrays.stream(keys)
                .map(key -> new float[] {
                    key.position().x(),
                    key.position().y(),
                    key.position().z(),
                    key.rotation().x(),
                    key.rotation().y(),
                    key.rotation().z(),
                    key.scale()
                })
                .toArray(float[][]::new);
    }

    /** Returns a track that has no delay and does not loop. */
    public static TransformTrack of(List<TransformKeyframe> keyframes) {
        return new TransformTrack(keyframes, 0, false);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TransformTrack track
                && Arrays.equals(keys, track.keys)
                && Float.compare(delay, track.delay) == 0
                && loops == track.loops;
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(keys), delay, loops);
    }

    public boolean isEmpty() {
        return keys.length == 0;
    }

    /** Returns the seconds before its keyframes' times begin to count. */
    public float delay() {
        return delay;
    }

    /** Returns the seconds from its start to its last keyframe, or 0 if it has too few to move. */
    public float duration() {
        return keys.length < 2 ? 0 : keys[keys.length - 1].time();
    }

    public boolean loops() {
        return loops;
    }

    public void evaluate(double seconds, float[] out) {
        if (keys.length == 0) {
            Arrays.fill(out, 0);
            out[COMPONENTS - 1] = 1;
            return;
        }
        float time = keyTime(seconds);
        int next = 0;
        while (next < keys.length && keys[next].time() <= time) {
            next++;
        }
        int from = Math.max(next - 1, 0);
        if (next == 0
                || next == keys.length
                || keys[from].interpolation() == TransformKeyframe.Interpolation.CONSTANT) {
            System.arraycopy(values[from], 0, out, 0, COMPONENTS);
            return;
        }
        float span = keys[next].time() - keys[from].time();
        float t = (time - keys[from].time()) / span;
        for (int component = 0; component < COMPONENTS; component++) {
            out[component] = keys[from].interpolation() == TransformKeyframe.Interpolation.LINEAR
                    ? FloatMath.mix(values[from][component], values[next][component], t)
                    : FloatMath.hermite(
                            values[from][component],
                            slope(from, component) * span,
                            values[next][component],
                            slope(next, component) * span,
                            t);
        }
    }

    /**
     * Whether it jumps between two times: at the end of a constant keyframe, or on looping to a start that differs from
     * its end.
     */
    public boolean jumpsBetween(double earlier, double later) {
        if (keys.length < 2) {
            return false;
        }
        float from = keyTime(earlier);
        float to = keyTime(later);
        boolean jumps = to < from && differ(0, keys.length - 1);
        for (int key = 1; key < keys.length; key++) {
            jumps |= keys[key - 1].interpolation() == TransformKeyframe.Interpolation.CONSTANT
                    && from < keys[key].time()
                    && keys[key].time() <= to
                    && differ(key - 1, key);
        }
        return jumps;
    }

    private float keyTime(double seconds) {
        float end = keys[keys.length - 1].time();
        return (float) (loops && end > 0 ? (seconds - delay) % end : seconds - delay);
    }

    /** Whether two keyframes differ in position or rotation. Whole turns make no difference. */
    private boolean differ(int one, int other) {
        boolean differ = false;
        for (int component = 0; component < 3; component++) {
            differ |= values[one][component] != values[other][component]
                    || (values[one][component + 3] - values[other][component + 3]) % 360 != 0;
        }
        return differ;
    }

    private float slope(int key, int component) {
        if (key == 0 || key == keys.length - 1) {
            return 0;
        }
        return (values[key + 1][component] - values[key - 1][component])
                / (keys[key + 1].time() - keys[key - 1].time());
    }
}
