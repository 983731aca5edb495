package mote.module.visual;

import java.util.Arrays;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.problem.ProblemReporter;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.live.LiveNumber;
import mote.spi.Appearance;
import mote.spi.Column;
import mote.spi.Property;
import mote.spi.Setup;

/** A part of a particle's lifetime. */
public record LifetimePortion(
        @Property(help = "Seconds, or a fraction of the lifetime.", min = 0, initial = "0.3")
        float value,

        @Property(
                label = "Measured as",
                help = "Absolute for seconds; normalized for a fraction of the lifetime.",
                initial = "'Normalized'")
        Space space) {
    /** What a span's value is measured in. */
    public enum Space {
        ABSOLUTE,
        NORMALIZED
    }

    /** Returns the value, for the ramps to read. */
    LiveNumber liveValue(Setup setup) {
        return LiveNumber.of(setup, this, "value", value);
    }

    /** Scales some components of a column up from zero over this span at the start of life. */
    void rampIn(
            Appearance particles,
            LiveNumber span,
            Column work,
            Column initial,
            Column current,
            int firstComponent,
            int components) {
        float[] age = particles.age();
        float[] lifetime = particles.lifetime();
        float[] fraction = fractions(particles, span.get(particles), work.z());
        float[] factor = work.x();
        float[] inside = work.y();
        for (int i = particles.start(), end = particles.end(); i < end; i++) {
            float lived = age[i] / lifetime[i];
            factor[i] = lived / fraction[i];
            inside[i] = step(fraction[i] - lived);
        }
        apply(particles, work, initial, current, firstComponent, components);
    }

    /** Scales some components of a column down to zero over this span at the end of life. */
    void rampOut(
            Appearance particles,
            LiveNumber span,
            Column work,
            Column initial,
            Column current,
            int firstComponent,
            int components) {
        float[] age = particles.age();
        float[] lifetime = particles.lifetime();
        float[] fraction = fractions(particles, span.get(particles), work.z());
        float[] factor = work.x();
        float[] inside = work.y();
        for (int i = particles.start(), end = particles.end(); i < end; i++) {
            float depth = age[i] / lifetime[i] - (1 - fraction[i]);
            factor[i] = 1 - depth / fraction[i];
            inside[i] = step(depth);
        }
        apply(particles, work, initial, current, firstComponent, components);
    }

    void checkAsRampIn(ProblemReporter reporter) {
        if (!(value > 0)) {
            reporter.warn("duration", "is 0, which makes new particles NaN; lengthen it, or remove the behaviour");
        }
    }

    /** Fills an array with this span's fraction of each particle's lifetime, and returns it. */
    private float[] fractions(Appearance particles, float span, float[] fraction) {
        if (space == Space.NORMALIZED) {
            Arrays.fill(fraction, particles.start(), particles.end(), FloatMath.saturate(span));
            return fraction;
        }
        float[] lifetime = particles.lifetime();
        for (int i = particles.start(); i < particles.end(); i++) {
            fraction[i] = lifetime[i] <= 0 ? 1 : FloatMath.saturate(span / lifetime[i]);
        }
        return fraction;
    }

    /**
     * A step function: 1 from a depth of 0 on, and 0 below it, without the branch that would keep the JIT from
     * vectorising.
     */
    private static float step(float depth) {
        return Math.signum(depth + 0x1p-100f) * 0.5f + 0.5f;
    }

    /**
     * Applies the ramp. The work column holds the factors in x, and in y whether each particle is inside the span. A
     * particle outside it keeps its value.
     */
    private static void apply(
            Appearance particles, Column work, Column initial, Column current, int firstComponent, int components) {
        float[] factor = work.x();
        float[] inside = work.y();
        int start = particles.start();
        int end = particles.end();
        // NaN for a particle that has a value which is not finite, and otherwise 0.
        float[] flaws = work.z();
        Arrays.fill(flaws, start, end, 0);
        for (int component = firstComponent; component < firstComponent + components; component++) {
            float[] from = initial.lane(component);
            float[] to = current.lane(component);
            for (int i = start; i < end; i++) {
                flaws[i] += factor[i] * from[i] * 0 + to[i] * 0;
            }
        }
        boolean areFinite = ColumnMath.areZero(flaws, start, end);
        for (int component = firstComponent; component < firstComponent + components; component++) {
            if (areFinite) {
                selectByArithmetic(factor, inside, initial.lane(component), current.lane(component), start, end);
            } else {
                select(factor, inside, initial.lane(component), current.lane(component), start, end);
            }
        }
    }

    private static void select(float[] factor, float[] inside, float[] from, float[] to, int start, int end) {
        for (int i = start; i < end; i++) {
            to[i] = inside[i] == 0 ? to[i] : factor[i] * from[i];
        }
    }

    /** Does the same for finite values, in a loop that the JIT vectorises. */
    private static void selectByArithmetic(
            float[] factor, float[] inside, float[] from, float[] to, int start, int end) {
        for (int i = start; i < end; i++) {
            to[i] = factor[i] * from[i] * inside[i] + to[i] * (1 - inside[i]);
        }
    }

    void writeRampIn(GlslSnippet glsl, String components) {
        writeFraction(glsl).code(components + " *= lifeFraction() < ratio ? lifeFraction() / ratio : 1.0;");
    }

    void writeRampOut(GlslSnippet glsl, String components) {
        writeFraction(glsl)
                .code(components + " *= 1.0 - lifeFraction() < ratio ? (1.0 - lifeFraction()) / ratio : 1.0;");
    }

    private GlslSnippet writeFraction(GlslSnippet glsl) {
        return glsl.let("span", value)
                .let("inSeconds", space == Space.ABSOLUTE)
                .code("float ratio = saturate(inSeconds ? span / p.lifetime : span);");
    }
}
