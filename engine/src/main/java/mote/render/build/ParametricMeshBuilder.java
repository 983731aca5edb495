package mote.render.build;

import java.nio.FloatBuffer;
import mote.base.math.AttributeTypes;
import mote.base.math.FloatMath;
import mote.base.math.Vec2;
import mote.model.asset.TriangleMesh;
import mote.model.project.ParametricShape;
import mote.spi.Vec3;

/** Turns parametric meshes into triangles. */
public final class ParametricMeshBuilder {
    /** In degrees. At a radius of a metre, a segment then deviates from its circle by a millimetre. */
    private static final float MAX_SEGMENT_ANGLE = 5;
    /** Enough for a dome's curve, and to keep a texture from kinking on a cone or a disc. */
    private static final int BANDS = 12;

    /** The corners of a cell's two triangles, as steps in U and V. */
    private static final int[][] CORNERS = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

    private ParametricMeshBuilder() {}

    /** Builds a mesh. Horizontal surfaces face up, and walls face outward. */
    public static TriangleMesh build(ParametricShape shape) {
        float arc = Math.clamp(shape.arc(), 0, 360);
        int segments = Math.max((int) Math.ceil(arc / MAX_SEGMENT_ANGLE), 1);
        boolean reversed = shape.profile(1).y() <= shape.profile(0).y();
        FloatBuffer vertices = FloatBuffer.allocate(segments * BANDS * CORNERS.length * TriangleMesh.STRIDE);
        for (int segment = 0; segment < segments; segment++) {
            for (int band = 0; band < BANDS; band++) {
                for (int corner = 0; corner < CORNERS.length; corner++) {
                    int[] step = CORNERS[reversed ? CORNERS.length - 1 - corner : corner];
                    addVertex(
                            shape,
                            FloatMath.radians(arc),
                            (float) (segment + step[0]) / segments,
                            (float) (band + step[1]) / BANDS,
                            reversed ? -1 : 1,
                            vertices);
                }
            }
        }
        return new TriangleMesh(vertices.array());
    }

    private static void addVertex(
            ParametricShape shape, float arc, float u, float v, float side, FloatBuffer vertices) {
        Vec2 here = shape.profile(v);
        Vec2 before = shape.profile(v - 0.01f);
        Vec2 after = shape.profile(v + 0.01f);
        float cos = FloatMath.cos(arc * u);
        float sin = FloatMath.sin(arc * u);
        float outward = side * (after.y() - before.y());
        Vec3 normal = new Vec3(cos * outward, side * (before.x() - after.x()), -sin * outward);
        vertices.put(cos * here.x()).put(here.y()).put(-sin * here.x());
        vertices.put(AttributeTypes.VECTOR.pack(normal.length() > 0 ? normal.unit() : new Vec3(0, 1, 0)))
                .put(new float[] {u, v, 1, 1, 1});
    }
}
