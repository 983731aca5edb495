package mote.paint;

import mote.curve.Table;
import mote.draw.Material;
import mote.draw.Primitive;
import mote.draw.Treatment;
import mote.glsl.Snippet;
import mote.math.Floats;
import mote.math.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * The surface of one thing that an emitter draws.
 *
 * @param treatment null without a material
 * @param region where its own image is in the material's texture
 */
record Coat(
        Material material,
        @Nullable Treatment treatment,
        Atlas.Region region,
        @Nullable Table dissolve) {
    private static final int VARIATION = 3;
    private static final int FLIPS = 4;

    static Coat plain(Material material) {
        return new Coat(material, null, Atlas.Region.WHOLE, null);
    }

    Primitive triangles() {
        return treatment == null ? new Primitive.Strips(material) : new Primitive.Faces(material, treatment);
    }

    float minimumWidth() {
        return treatment == null ? 0 : treatment.finish().minimumWidth();
    }

    float dissolvedAt(float progress, int seed) {
        return dissolve == null ? 0 : Floats.saturate(dissolve.between(progress, variation(seed)));
    }

    /** 1 if the texture is mirrored across, plus 2 if along. */
    int flips(int seed) {
        return Hashes.fold(seed, FLIPS) & allowedFlips();
    }

    /** Sets the same in a shader's {@code dress}. */
    void write(Snippet glsl) {
        glsl.let("region", new float[] {region.u(), region.v(), region.width(), region.height()})
                .let("leastPixels", minimumWidth())
                .let("allowedFlips", allowedFlips())
                .let("variationSalt", VARIATION)
                .let("flipSalt", FLIPS)
                .code("""
                    dress.region = region;
                    dress.leastPixels = leastPixels;
                    dress.variation = fraction(fold(p.seed, uint(variationSalt)));
                    dress.flips = int(fold(p.seed, uint(flipSalt))) & allowedFlips;
                    """);
        if (dissolve != null) {
            glsl.let("dissolve", dissolve)
                    .code("dress.dissolved = saturate(lookUp(dissolve, lived(), dress.variation));");
        }
    }

    private int allowedFlips() {
        return treatment == null
                ? 0
                : (treatment.finish().flipAcross() ? 1 : 0)
                        | (treatment.finish().flipAlong() ? 2 : 0);
    }

    static float variation(int seed) {
        return Hashes.fraction(Hashes.fold(seed, VARIATION));
    }
}
