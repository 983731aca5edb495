package mote.render.build;

import mote.base.math.FloatMath;
import mote.base.math.Hashes;
import mote.kernel.curve.LookupTable;
import mote.kernel.glsl.GlslSnippet;
import mote.render.drawlist.Primitive;
import mote.render.drawlist.RenderState;
import mote.render.drawlist.ResolvedMaterial;
import org.jspecify.annotations.Nullable;

/**
 * The render state and material of one thing that an emitter draws.
 *
 * @param resolvedMaterial null without a material
 * @param region where its own image is in the material's texture
 */
record MaterialBinding(
        RenderState renderState,
        @Nullable ResolvedMaterial resolvedMaterial,
        MaterialAtlas.Region region,
        @Nullable LookupTable dissolve) {
    private static final int VARIATION_SALT = 3;
    private static final int FLIP_SALT = 4;

    static MaterialBinding plain(RenderState renderState) {
        return new MaterialBinding(renderState, null, MaterialAtlas.Region.WHOLE, null);
    }

    Primitive triangles() {
        return resolvedMaterial == null
                ? new Primitive.Strips(renderState)
                : new Primitive.MaterialTriangles(renderState, resolvedMaterial);
    }

    float minimumWidth() {
        return resolvedMaterial == null ? 0 : resolvedMaterial.material().minimumWidth();
    }

    float dissolvedAt(float progress, int seed) {
        return dissolve == null ? 0 : FloatMath.saturate(dissolve.between(progress, variation(seed)));
    }

    /** Returns 1 if the texture is flipped in U, plus 2 if it is flipped in V. */
    int flips(int seed) {
        return Hashes.combine(seed, FLIP_SALT) & allowedFlips();
    }

    /** Writes the shader version, which sets the particle's material attributes. */
    void write(GlslSnippet glsl) {
        glsl.let("region", new float[] {region.u(), region.v(), region.width(), region.height()})
                .let("minPixels", minimumWidth())
                .let("allowedFlips", allowedFlips())
                .let("variationSalt", VARIATION_SALT)
                .let("flipSalt", FLIP_SALT)
                .code("""
                    drawn.region = region;
                    drawn.minPixels = minPixels;
                    drawn.variation = fraction(fold(p.seed, uint(variationSalt)));
                    drawn.flips = int(fold(p.seed, uint(flipSalt))) & allowedFlips;
                    """);
        if (dissolve != null) {
            glsl.let("dissolve", dissolve)
                    .code("drawn.dissolved = saturate(lookUp(dissolve, lifeFraction(), drawn.variation));");
        }
    }

    private int allowedFlips() {
        return resolvedMaterial == null
                ? 0
                : (resolvedMaterial.material().flipAcross() ? 1 : 0)
                        | (resolvedMaterial.material().flipAlong() ? 2 : 0);
    }

    static float variation(int seed) {
        return Hashes.fraction(Hashes.combine(seed, VARIATION_SALT));
    }
}
