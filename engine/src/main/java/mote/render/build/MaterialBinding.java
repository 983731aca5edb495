package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.kernel.glsl.GlslSnippet;
import mote.render.element.Element;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.ResolvedMaterial;
import org.jspecify.annotations.Nullable;

/**
 * The render state and material of one thing that an emitter draws.
 *
 * @param strips the primitive that draws paths with them
 */
record MaterialBinding(Primitive.Strips strips) {
    private static final int VARIATION_SALT = 3;
    private static final int FLIP_SALT = 4;

    RenderState renderState() {
        return strips.renderState();
    }

    @Nullable
    ResolvedMaterial material() {
        return strips.material();
    }

    boolean readsInstance() {
        ResolvedMaterial resolved = material();
        return resolved != null && resolved.readsInstance();
    }

    /** Returns the {@link Element}'s flags for a flipped texture. */
    int flips(int seed) {
        return Hashes.combine(seed, FLIP_SALT) & allowedFlips();
    }

    /** Writes what a material reads of a particle, and adds the flips to the element's tag. */
    void writeAttributes(int seed, float age, float lifetime, float[] out, int at) {
        out[at + Element.TAG] += (float) flips(seed);
        out[at + Element.AGE] = age;
        out[at + Element.VARIATION] = variation(seed);
        out[at + Element.LIFE] = FloatMath.saturate(age / lifetime);
    }

    /** Writes the shader version of that. */
    void write(GlslSnippet glsl) {
        glsl.let("allowedFlips", allowedFlips())
                .let("variationSalt", VARIATION_SALT)
                .let("flipSalt", FLIP_SALT)
                .code("""
                        drawn.variation = fraction(fold(p.seed, uint(variationSalt)));
                        drawn.flips = int(fold(p.seed, uint(flipSalt))) & allowedFlips;
                        drawn.life = saturate(lifeFraction());
                        """);
    }

    private int allowedFlips() {
        ResolvedMaterial resolved = material();
        return resolved == null
                ? 0
                : (resolved.material().flipAcross() ? Element.FLIP_U : 0)
                        | (resolved.material().flipAlong() ? Element.FLIP_V : 0);
    }

    static float variation(int seed) {
        return Hashes.fraction(Hashes.combine(seed, VARIATION_SALT));
    }
}
