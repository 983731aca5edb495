package mote.render.build;

import mote.base.math.FloatMath;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import org.jspecify.annotations.Nullable;

/**
 * Selects the frame of its sprite sheet that a particle shows.
 *
 * @param overLife the position in the sheet over a particle's life, or null to play at the sheet's rate
 */
record FlipbookAnimation(long frames, float rate, @Nullable LookupTable overLife, boolean randomStart, boolean blends) {
    static final int START_SALT = 1;
    static final int VARIATION_SALT = 2;

    /**
     * A fraction of a frame. Where frames change exactly at steps, the rounding of an age would otherwise skip or
     * repeat one.
     */
    static final float ROUNDING_MARGIN = 0.02f;

    static FlipbookAnimation still() {
        return new FlipbookAnimation(1, 0, null, false, false);
    }

    /** Returns Confetti's frame, which follows the system's clock. */
    float frameAt(float time, float phase) {
        return (float) (FloatMath.unsigned(time * rate + phase) % frames);
    }

    /** Writes the shader version, which sets {@code drawn.frames}. */
    void write(GlslSnippet glsl) {
        glsl.let("frames", (float) frames)
                .let("rate", rate)
                .let("blends", blends)
                .let("randomStart", randomStart)
                .let("startSalt", START_SALT)
                .let("margin", blends ? 0 : ROUNDING_MARGIN)
                .code("float place = p.age * rate + margin;");
        if (overLife != null) {
            glsl.let("overLife", overLife).let("pairSalt", VARIATION_SALT).code("""
                float ratio = saturate(lookUp(overLife, lifeFraction(), fraction(fold(p.seed, uint(pairSalt)))));
                place = min(ratio * (blends ? frames - 1.0 : frames), frames - 1.0);
                """);
        }
        glsl.code("""
            place += p.phase + (randomStart ? floor(fraction(fold(p.seed, uint(startSalt))) * frames) : 0.0);
            // From the middle of each frame, so that rounding in the division cannot pick its neighbor.
            drawn.frames = vec3(floor(mod(floor(place) + vec2(0.5, 1.5), frames)), blends ? fract(place) : 0.0);
            """);
    }
}
