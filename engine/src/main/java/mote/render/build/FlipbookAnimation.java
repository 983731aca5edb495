package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import mote.render.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * Selects the frame of its sprite sheet that a particle shows.
 *
 * @param overLife the position in the sheet over a particle's life, or null to play at the sheet's rate
 */
record FlipbookAnimation(long frames, float rate, @Nullable LookupTable overLife, boolean randomStart, boolean blends) {
    private static final int START_SALT = 1;
    private static final int VARIATION_SALT = 2;

    /**
     * A fraction of a frame. Where frames change exactly at steps, the rounding of an age would otherwise skip or
     * repeat one.
     */
    private static final float ROUNDING_MARGIN = 0.02f;

    static FlipbookAnimation still() {
        return new FlipbookAnimation(1, 0, null, false, false);
    }

    /** Returns Confetti's frame, which follows the system's clock. */
    float frameAt(float time, float phase) {
        return (float) (FloatMath.unsigned(time * rate + phase) % frames);
    }

    /**
     * Writes the frame, the next one, and how far the first has blended into the second, to the element at an index.
     */
    void writeFrames(int seed, float age, float lifetime, float phase, float[] out, int at) {
        double position = age * rate + (blends ? 0 : ROUNDING_MARGIN);
        if (overLife != null) {
            float fraction = FloatMath.saturate(overLife.between(
                    age / lifetime, overLife.varies() ? Hashes.fraction(Hashes.combine(seed, VARIATION_SALT)) : 0));
            // With blending, the last frame is reached as the particle dies; without it, the last frame lasts as long
            // as the others.
            position = Math.min(fraction * (double) (blends ? frames - 1 : frames), (double) (frames - 1));
        }
        position += phase
                + (randomStart ? Math.floor(Hashes.fraction(Hashes.combine(seed, START_SALT)) * (double) frames) : 0);
        long whole = (long) Math.floor(position);
        long frame = whole >= 0 && whole < frames ? whole : Math.floorMod(whole, frames);
        out[at + Element.FRAME] = (float) frame;
        out[at + Element.NEXT_FRAME] = (float) (frame + 1 == frames ? 0 : frame + 1);
        out[at + Element.FRAME_BLEND] =
                blends ? ElementWriter.finiteOrZero((float) (position - Math.floor(position))) : 0;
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
