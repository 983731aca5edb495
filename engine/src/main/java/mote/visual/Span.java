package mote.visual;

import java.util.Arrays;
import mote.glsl.Snippet;
import mote.math.Columns;
import mote.math.Floats;
import mote.problem.Findings;
import mote.spi.Appearance;
import mote.spi.Column;
import mote.spi.Property;

/** A stretch of a particle's life. */
public record Span(
        @Property(help = "Seconds, or a share of the lifetime.", min = 0, initial = "0.3")
        float value,

        @Property(
                label = "Measured as",
                help = "Absolute for seconds; normalized for a share of the lifetime.",
                initial = "'Normalized'")
        Space space) {
    /** What a span's value is measured in. */
    public enum Space {
        ABSOLUTE,
        NORMALIZED
    }

    /** Scales some lanes of a column up from nothing over this span at the start of life. */
    void rampIn(Appearance particles, Column work, Column initial, Column current, int firstLane, int lanes) {
        float[] lived = measure(particles, work);
        float[] share = work.y();
        float[] depth = work.z();
        for (int i = particles.start(); i < particles.end(); i++) {
            depth[i] = share[i] - lived[i];
            lived[i] /= share[i];
        }
        apply(particles, work, initial, current, firstLane, lanes);
    }

    /** Scales some lanes of a column down to nothing over this span at the end of life. */
    void rampOut(Appearance particles, Column work, Column initial, Column current, int firstLane, int lanes) {
        float[] lived = measure(particles, work);
        float[] share = work.y();
        float[] depth = work.z();
        for (int i = particles.start(); i < particles.end(); i++) {
            depth[i] = lived[i] - (1 - share[i]);
            lived[i] = 1 - depth[i] / share[i];
        }
        apply(particles, work, initial, current, firstLane, lanes);
    }

    void checkAsRampIn(Findings findings) {
        if (!(value > 0)) {
            findings.warn("duration", "is 0, which makes newborns NaN; lengthen it, or remove the behaviour");
        }
    }

    /**
     * Puts each particle's age over its lifetime in the first lane, which it returns, and this span's share of its life
     * in the second.
     */
    private float[] measure(Appearance particles, Column work) {
        float[] age = particles.age();
        float[] lifetime = particles.lifetime();
        float[] lived = work.x();
        float[] share = work.y();
        for (int i = particles.start(); i < particles.end(); i++) {
            lived[i] = age[i] / lifetime[i];
        }
        if (space == Space.NORMALIZED) {
            Arrays.fill(share, particles.start(), particles.end(), Floats.saturate(value));
            return lived;
        }
        for (int i = particles.start(); i < particles.end(); i++) {
            share[i] = lifetime[i] <= 0 ? 1 : Floats.saturate(value / lifetime[i]);
        }
        return lived;
    }

    /**
     * The work column has the factors first, and third how deep into the span each is. One that is outside keeps what
     * it has.
     */
    private static void apply(
            Appearance particles, Column work, Column initial, Column current, int firstLane, int lanes) {
        float[] factor = work.x();
        float[] inside = work.y();
        float[] depth = work.z();
        float[] blend = work.w();
        int start = particles.start();
        int end = particles.end();
        for (int i = start; i < end; i++) {
            inside[i] = Math.min(Math.max(depth[i] * 0x1p100f + 1, 0), 1);
        }
        for (int lane = firstLane; lane < firstLane + lanes; lane++) {
            float[] from = initial.lane(lane);
            float[] to = current.lane(lane);
            // Choosing by arithmetic lets the JIT vectorise. It differs only for what is not finite.
            for (int i = start; i < end; i++) {
                blend[i] = factor[i] * from[i] * inside[i] + to[i] * (1 - inside[i]);
            }
            if (Columns.areFinite(blend, depth, start, end)) {
                System.arraycopy(blend, start, to, start, end - start);
                continue;
            }
            for (int i = start; i < end; i++) {
                to[i] = inside[i] == 0 ? to[i] : factor[i] * from[i];
            }
        }
    }

    void writeRampIn(Snippet glsl, String lanes) {
        writeShare(glsl).code(lanes + " *= lived() < share ? lived() / share : 1.0;");
    }

    void writeRampOut(Snippet glsl, String lanes) {
        writeShare(glsl).code(lanes + " *= 1.0 - lived() < share ? (1.0 - lived()) / share : 1.0;");
    }

    private Snippet writeShare(Snippet glsl) {
        return glsl.let("span", value)
                .let("inSeconds", space == Space.ABSOLUTE)
                .code("float share = saturate(inSeconds ? span / p.lifetime : span);");
    }
}
