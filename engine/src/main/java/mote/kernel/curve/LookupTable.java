package mote.kernel.curve;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import mote.base.cache.InternalSetup;
import mote.base.cache.TableCache;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.spi.Setup;
import org.jspecify.annotations.Nullable;

/**
 * Samples from 0 to 1: one component for a curve, two for a pair of curves, and four for a gradient. They are evenly
 * spaced, which is fastest to read, unless that would miss a spike, round a corner or blur a step; then they are placed
 * at the keys.
 */
public final class LookupTable {
    private static final int MAX_RESOLUTION = 4096;

    /** A lower resolution has been chosen for its coarse look, so it is not refined. */
    private static final int DEFAULT_RESOLUTION = 256;

    /** The error allowed for evenly spaced samples, as a fraction of the values at nearby keys. */
    private static final float TOLERANCE = 0.02f;

    /** Each array ends with its last sample twice, so that reading at 1 needs no special case. */
    private final float[][] components;

    /** The samples' times, followed by 2; null if they are evenly spaced. */
    private final float @Nullable [] times;

    /** Of a gradient: each entry's colour and its difference from the next, which then share a cache line. */
    private final float[] interleaved;

    private final int last;

    private LookupTable(int componentCount, int entries, float @Nullable [] knots, Function<Float, float[]> sample) {
        last = entries - 1;
        components = new float[componentCount][last + 2];
        for (int entry = 0; entry <= last + 1; entry++) {
            int clamped = Math.min(entry, last);
            float[] values = sample.apply(knots == null ? (float) clamped / last : knots[clamped]);
            for (int component = 0; component < componentCount; component++) {
                components[component][entry] = values[component];
            }
        }
        interleaved = new float[componentCount == 4 ? 8 * entries : 0];
        for (int at = 0; at < interleaved.length; at++) {
            float[] samples = components[at % 4];
            interleaved[at] = at % 8 < 4 ? samples[at / 8] : samples[at / 8 + 1] - samples[at / 8];
        }
        times = knots == null ? null : Arrays.copyOf(knots, last + 2);
        if (times != null) {
            times[last + 1] = 2;
        }
    }

    public static LookupTable of(Curve curve, Setup setup) {
        return of(curve, InternalSetup.of(setup).tableCache());
    }

    public static LookupTable of(Curve curve, TableCache tableCache) {
        return tableCache.bake(curve, LookupTable::of);
    }

    public static LookupTable of(Gradient gradient, Setup setup) {
        return of(gradient, InternalSetup.of(setup).tableCache());
    }

    public static LookupTable of(Gradient gradient, TableCache tableCache) {
        return tableCache.bake(
                gradient,
                same -> of(
                        same.components(), same.resolution(), time -> AttributeTypes.COLOR.pack(same.colorAt(time))));
    }

    static LookupTable of(Curve curve) {
        List<Curve.Key> keys = Curve.sorted(curve.keys());
        List<List<Curve.Key>> components =
                curve.otherKeys() == null ? List.of(keys) : List.of(keys, Curve.sorted(curve.otherKeys()));
        return of(components, curve.resolution(), time -> valuesAt(components, time));
    }

    private static LookupTable of(List<List<Curve.Key>> keys, int resolution, Function<Float, float[]> sample) {
        int entries = Math.clamp(Integer.toUnsignedLong(resolution), 2, MAX_RESOLUTION);
        LookupTable even = new LookupTable(keys.size(), entries, null, sample);
        if (entries < DEFAULT_RESOLUTION) {
            return even;
        }
        float[] knots = CurveSubdivision.of(keys);
        return IntStream.range(0, keys.size())
                        .allMatch(component -> even.isAccurate(component, keys.get(component), knots))
                ? even
                : new LookupTable(keys.size(), knots.length, knots, time -> valuesAt(keys, time));
    }

    private static float[] valuesAt(List<List<Curve.Key>> keys, float time) {
        float[] values = new float[keys.size()];
        for (int component = 0; component < values.length; component++) {
            values[component] = Curve.valueAt(keys.get(component), time);
        }
        return values;
    }

    private boolean isAccurate(int component, List<Curve.Key> keys, float[] knots) {
        int next = 0;
        for (float time : knots) {
            while (next < keys.size() && keys.get(next).time() < time) {
                next++;
            }
            float exact = Curve.valueAt(keys, time);
            float size = Math.abs(exact);
            for (Curve.Key key : keys.subList(Math.max(next - 1, 0), Math.min(next + 2, keys.size()))) {
                size = Math.max(size, Math.abs(key.value()));
            }
            if (Math.abs(at(component, time) - exact) > TOLERANCE * size) {
                return false;
            }
        }
        return true;
    }

    /** The input is clamped to 0..1, and NaN counts as 0. */
    public float at(int component, float input) {
        if (times != null) {
            return sampleAtKnots(times, components[component], clamped(input));
        }
        float place = clamped(input) * last;
        int entry = (int) place;
        return blend(components[component], entry, place - entry);
    }

    /** Finds each input's entry, and how far it is from there to the next. For NaN the second may be NaN. */
    void locate(float[] inputs, int[] entries, float[] fractions, int start, int end) {
        float[] knots = times;
        if (knots != null) {
            for (int i = start; i < end; i++) {
                entries[i] = findKnot(knots, clamped(inputs[i]));
                fractions[i] = fractionAfter(knots, entries[i], clamped(inputs[i]));
            }
            return;
        }
        float scale = (float) last;
        for (int i = start; i < end; i++) {
            float place = Math.min(Math.max(inputs[i], 0), 1) * scale;
            int entry = (int) place;
            entries[i] = entry;
            fractions[i] = place - entry;
        }
    }

    float[] interleaved() {
        return interleaved;
    }

    private static float clamped(float input) {
        return input > 0 ? (input < 1 ? input : 1) : 0;
    }

    static float blend(float[] samples, int entry, float fraction) {
        return samples[entry] + (samples[entry + 1] - samples[entry]) * fraction;
    }

    private float sampleAtKnots(float[] knots, float[] samples, float time) {
        int entry = findKnot(knots, time);
        return blend(samples, entry, fractionAfter(knots, entry, time));
    }

    private static float fractionAfter(float[] knots, int entry, float time) {
        return (time - knots[entry]) / (knots[entry + 1] - knots[entry]);
    }

    private int findKnot(float[] knots, float time) {
        int entry = 0;
        for (int stride = Integer.highestOneBit(last); stride > 0; stride >>= 1) {
            int further = Math.min(entry + stride, last);
            entry = knots[further] <= time ? further : entry;
        }
        return entry;
    }

    /**
     * Returns the internal array of the samples' times, as long as each array of samples, for a shader to read. Returns
     * null if they are evenly spaced.
     */
    public float @Nullable [] times() {
        return times;
    }

    /** Returns the internal arrays, for a shader to read. */
    public float[][] samples() {
        return components;
    }

    /** Whether it is a pair of curves. */
    public boolean varies() {
        return components.length == 2;
    }

    /** Returns a curve's value, blended towards its second curve by {@code variation} if it has one. */
    public float between(float input, float variation) {
        return varies() ? FloatMath.mix(at(0, input), at(1, input), variation) : at(0, input);
    }

    DoubleSummaryStatistics range() {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (float[] samples : components) {
            for (float sample : samples) {
                range.accept(sample);
            }
        }
        return range;
    }
}
