package mote.visual;

import mote.glsl.Snippet;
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
    void rampIn(Appearance particles, Column initial, Column current, int firstLane, int lanes) {
        float[] age = particles.age();
        float[] lifetime = particles.lifetime();
        for (int i = particles.start(); i < particles.end(); i++) {
            float lived = age[i] / lifetime[i];
            float share = shareOf(lifetime[i]);
            if (!(lived > share)) {
                scale(initial, current, firstLane, lanes, i, Floats.min(lived / share, 1));
            }
        }
    }

    /** Scales some lanes of a column down to nothing over this span at the end of life. */
    void rampOut(Appearance particles, Column initial, Column current, int firstLane, int lanes) {
        float[] age = particles.age();
        float[] lifetime = particles.lifetime();
        for (int i = particles.start(); i < particles.end(); i++) {
            float lived = age[i] / lifetime[i];
            float share = shareOf(lifetime[i]);
            if (!(lived < 1 - share)) {
                scale(initial, current, firstLane, lanes, i, 1 - (lived - (1 - share)) / share);
            }
        }
    }

    void checkAsRampIn(Findings findings) {
        if (!(value > 0)) {
            findings.warn("duration", "is 0, which makes newborns NaN; lengthen it, or remove the behaviour");
        }
    }

    private float shareOf(float lifetime) {
        if (space == Space.NORMALIZED) {
            return Floats.saturate(value);
        }
        return lifetime <= 0 ? 1 : Floats.saturate(value / lifetime);
    }

    private static void scale(Column initial, Column current, int firstLane, int lanes, int index, float factor) {
        for (int lane = firstLane; lane < firstLane + lanes; lane++) {
            current.lane(lane)[index] = factor * initial.lane(lane)[index];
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
