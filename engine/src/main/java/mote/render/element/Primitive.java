package mote.render.element;

import mote.base.math.Vec2;
import mote.model.asset.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** What a run's elements are, and how they are drawn. {@link Element} has their layouts. */
public sealed interface Primitive {
    RenderState renderState();

    @Nullable
    ResolvedMaterial material();

    /** Billboards. */
    record Sprites(RenderState renderState, @Nullable ResolvedMaterial material, SpriteStyle style)
            implements Primitive {}

    /**
     * The points of two-sided strips. A quad joins each to the next, and there are no caps and no mitres.
     *
     * @param straightensTexture whether a tapering quad keeps its texture straight; in Confetti it bends at the
     *     diagonal
     */
    record Strips(RenderState renderState, @Nullable ResolvedMaterial material, boolean straightensTexture)
            implements Primitive {}

    /**
     * Instances of a model. Their colour multiplies the vertices' own.
     *
     * @param lit whether it is shaded by its normals, in the scene's light, even if its render state is not lit
     * @param mirrors whether a mirroring scale keeps the outside in front; in Confetti it turns a model inside out
     * @param edgeFade the fraction of U and of V over which it fades out at each end, if it has a material
     */
    record Meshes(
            RenderState renderState,
            @Nullable ResolvedMaterial material,
            TriangleMesh model,
            boolean lit,
            boolean mirrors,
            boolean twoSided,
            Vec2 edgeFade)
            implements Primitive {
        /** Creates a plain one-sided one. */
        public Meshes(RenderState renderState, TriangleMesh model, boolean lit) {
            this(renderState, null, model, lit, true, false, new Vec2(0, 0));
        }
    }
}
