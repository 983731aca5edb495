package mote.render.drawlist;

import mote.base.math.Vec2;
import mote.model.asset.TriangleMesh;
import org.jspecify.annotations.Nullable;

/** The kind of element that a run holds, and its vertex layout. */
public sealed interface Primitive {
    /** Returns the number of floats in an element. */
    int stride();

    RenderState renderState();

    default @Nullable ResolvedMaterial material() {
        return null;
    }

    /** Whether it fades near the camera or near surfaces. */
    default boolean fadesWithDistance() {
        ResolvedMaterial material = material();
        return renderState().softness() > 0
                || (material != null && material.material().cameraFade() > 0);
    }

    /**
     * Billboards: centre (3), roll in radians counter-clockwise (1), width and height (2), colour (4), velocity (3),
     * then the frame, the next frame, and how far it has blended into the next (3). Those that face by an axis or lie
     * flat have, in place of the velocity, the rotation of that axis: the x, y and z of a unit quaternion whose w is
     * not negative.
     */
    record Sprites(RenderState renderState, SpriteStyle style) implements Primitive {
        public static final int STRIDE = 16;

        @Override
        public int stride() {
            return STRIDE;
        }
    }

    /**
     * Billboards with a material, which are always drawn from a {@link GpuDrawItem}. Those on the CPU become
     * {@link MaterialTriangles}.
     */
    record MaterialSprites(RenderState renderState, ResolvedMaterial material, SpriteStyle style) implements Primitive {
        @Override
        public int stride() {
            return Sprites.STRIDE;
        }
    }

    /**
     * Instances of a model, with back faces culled: position (3), scale (3), rotation as a quaternion's x, y, z, w (4),
     * and colour (4), which multiplies the vertices' own.
     *
     * @param lit whether it is shaded by its normals, under a fixed light from above
     * @param mirrors whether a mirroring scale keeps the outside in front; in Confetti it turns a model inside out
     */
    record Meshes(RenderState renderState, TriangleMesh model, boolean lit, boolean mirrors) implements Primitive {
        public static final int STRIDE = 14;

        public Meshes(RenderState renderState, TriangleMesh model, boolean lit) {
            this(renderState, model, lit, true);
        }

        @Override
        public int stride() {
            return STRIDE;
        }
    }

    /** The vertices of two-sided triangles, three to each: position (3), texture coordinates (2) and colour (4). */
    record Strips(RenderState renderState) implements Primitive {
        public static final int STRIDE = 9;

        @Override
        public int stride() {
            return STRIDE;
        }
    }

    /**
     * As {@link Strips}, with a material. Position (3), texture coordinates (2), the cell of the texture that they span
     * as u, v, width and height (4), the next cell's u and v and the blend into it (3), how far dissolved (1), a random
     * fraction (1), age in seconds (1), 1 if it counts as a sphere and 0 if as a tube (1), and colour (4).
     */
    record MaterialTriangles(RenderState renderState, ResolvedMaterial material) implements Primitive {
        public static final int STRIDE = 20;

        @Override
        public int stride() {
            return STRIDE;
        }
    }

    /**
     * As {@link Meshes}, with a material. Position (3), scale (3), rotation (4), the cell of the texture (4), how far
     * dissolved (1), a random fraction (1), age (1), flips as 1 for across plus 2 for along (1), the U of its tail and
     * its head (2), and colour (4).
     *
     * @param edgeFade the fraction of U and of V over which it fades out at each end
     */
    record MaterialMeshes(
            RenderState renderState,
            ResolvedMaterial material,
            TriangleMesh model,
            boolean lit,
            boolean twoSided,
            Vec2 edgeFade)
            implements Primitive {
        public static final int STRIDE = 24;

        @Override
        public int stride() {
            return STRIDE;
        }
    }
}
