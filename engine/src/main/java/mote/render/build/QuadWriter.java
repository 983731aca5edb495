package mote.render.build;

import mote.render.drawlist.DrawList;
import mote.render.drawlist.Primitive;
import mote.render.drawlist.SpriteStyle;
import org.joml.Vector3fc;

/**
 * Writes triangles, two at a time, in the layout that their material binding needs. Each quad shares two corners with
 * the previous one.
 */
final class QuadWriter {
    private static final int DISSOLVE_OFFSET = 12;

    /**
     * What all the corners of one particle or path have in common, in the order of {@link Primitive.MaterialTriangles}.
     */
    private final float[] common = new float[11];

    private final float[] corners = new float[4 * Primitive.MaterialTriangles.STRIDE];

    private int stride;
    private int flips;
    private boolean lastWasFinite;

    /**
     * Starts a particle or a path that shows the whole of its image. A round one is lit as a sphere, and any other as a
     * tube.
     */
    void begin(MaterialBinding binding, int seed, float age, boolean round, DrawList list) {
        Primitive primitive = binding.triangles();
        list.begin(primitive);
        stride = primitive.stride();
        flips = binding.flips(seed);
        lastWasFinite = false;
        common[8] = MaterialBinding.variation(seed);
        common[9] = age;
        common[10] = round ? 1 : 0;
        setFrame(binding.region(), SpriteStyle.Grid.WHOLE, 0, 0, 0);
    }

    /** Shows one frame of the image instead, blended into another. */
    void setFrame(MaterialAtlas.Region region, SpriteStyle.Grid grid, int frame, int next, float blend) {
        corner(region, grid, frame, 0);
        common[2] = grid.cellWidth() * region.width();
        common[3] = grid.cellHeight() * region.height();
        corner(region, grid, next, 4);
        common[6] = blend;
    }

    /**
     * Adds two corners, at {@code middle} plus and minus {@code half}, with U 0 and 1. Each pair after the first makes
     * a quad.
     */
    void addPair(Vector3fc middle, Vector3fc half, float v, float[] color, float dissolved, DrawList list) {
        System.arraycopy(corners, 2 * stride, corners, 0, 2 * stride);
        for (int u = 0; u < 2; u++) {
            int at = (2 + u) * stride;
            for (int component = 0; component < 3; component++) {
                corners[at + component] = middle.get(component) + (1 - 2 * u) * half.get(component);
            }
            corners[at + 3] = (flips & 1) == 0 ? u : 1 - u;
            corners[at + 4] = (flips & 2) == 0 ? v : 1 - v;
            if (stride == Primitive.MaterialTriangles.STRIDE) {
                System.arraycopy(common, 0, corners, at + 5, common.length);
                corners[at + DISSOLVE_OFFSET] = dissolved;
            }
            System.arraycopy(color, 0, corners, at + stride - 4, 4);
        }
        boolean finite = DrawList.areFinite(corners, 2 * stride, 4 * stride);
        if (finite && lastWasFinite && list.reserve(6 * stride)) {
            System.arraycopy(corners, 0, list.floats(), list.size(), 3 * stride);
            System.arraycopy(corners, stride, list.floats(), list.size() + 3 * stride, 3 * stride);
            list.commit(6 * stride);
        }
        lastWasFinite = finite;
    }

    private void corner(MaterialAtlas.Region region, SpriteStyle.Grid grid, int frame, int at) {
        int row = frame / grid.columns();
        common[at] = region.u() + (frame % grid.columns()) * grid.cellWidth() * region.width();
        common[at + 1] = region.v() + (grid.top() - (row + 1) * grid.cellHeight()) * region.height();
    }
}
