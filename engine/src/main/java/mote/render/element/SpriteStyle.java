package mote.render.element;

import mote.base.math.Vec2;
import mote.model.project.BillboardFacing;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * How a run's billboards are oriented and textured.
 *
 * @param axis of length 1, for {@link BillboardFacing#AXIS} and {@link BillboardFacing#FLAT}
 * @param stretch for {@link BillboardFacing#VELOCITY}: seconds of travel added to the height
 * @param pivot the point of the rectangle that sits on the particle: (0, 0) is its centre and (0.5, 0.5) its top right
 * @param twoSided if not, a billboard whose width and height differ in sign is not drawn
 * @param decalDepth for {@link BillboardFacing#FLAT}: the metres to each side within which it is projected; 0 for none
 */
public record SpriteStyle(
        Grid grid,
        BillboardFacing facing,
        Vec3 axis,
        float stretch,
        Vec2 pivot,
        boolean twoSided,
        float decalDepth,
        @Nullable Motion motion) {
    /** A flipbook's motion vectors, loaded. */
    public record Motion(TextureBinding vectors, float strength) {}

    /** Creates one that is no decal, and has no motion vectors. */
    public SpriteStyle(Grid grid, BillboardFacing facing, Vec3 axis, float stretch, Vec2 pivot, boolean twoSided) {
        this(grid, facing, axis, stretch, pivot, twoSided, 0, null);
    }
    /**
     * Where frames lie in a texture. Corner (a, b) of frame f, with (0, 0) at its bottom left, has u = (f mod columns +
     * a) · cellWidth and v = top − (⌊f / columns⌋ + 1 − b) · cellHeight.
     */
    public record Grid(int columns, float cellWidth, float cellHeight, float top) {
        public static final Grid WHOLE = new Grid(1, 1, 1, 1);
    }

    /** Returns the only style that Confetti has. */
    public static SpriteStyle plain(Grid grid) {
        return new SpriteStyle(grid, BillboardFacing.CAMERA, new Vec3(0, 1, 0), 0, new Vec2(0, 0), false);
    }
}
