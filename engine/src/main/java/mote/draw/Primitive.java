package mote.draw;

import mote.asset.Triangles;

/** What the elements of a run are, and the floats of each. */
public sealed interface Primitive {
    /** Floats in an element. */
    int stride();

    Material material();

    /**
     * Billboards: centre (3), roll in radians counter-clockwise (1), width and height (2), colour (4), velocity (3),
     * then the frame, the next frame, and how far it has blended into the next (3).
     */
    record Sprites(Material material, SpriteStyle style) implements Primitive {
        public static final int STRIDE = 16;

        @Override
        public int stride() {
            return STRIDE;
        }
    }

    /**
     * Copies of a model, with back faces culled: position (3), scale (3), rotation as a quaternion's x, y, z, w (4),
     * and colour (4), which multiplies the vertices' own.
     *
     * @param lit whether it is shaded by its normals, under a fixed light from above
     */
    record Meshes(Material material, Triangles model, boolean lit) implements Primitive {
        public static final int STRIDE = 14;

        @Override
        public int stride() {
            return STRIDE;
        }
    }

    /** The vertices of two-sided triangles, three to each: position (3), texture coordinates (2) and colour (4). */
    record Strips(Material material) implements Primitive {
        public static final int STRIDE = 9;

        @Override
        public int stride() {
            return STRIDE;
        }
    }
}
