package mote.preset.model;

import java.nio.FloatBuffer;
import mote.base.math.FloatMath;
import mote.model.asset.TriangleMesh;

/** A square metre of paper in the XY plane, curled about its Y axis so that light runs across it as it tumbles. */
final class PaperModel {
    private static final int STRIPS = 4;

    /** Radians from edge to edge. */
    private static final float CURL = 1.2f;

    /** The two triangles of a strip, as steps across and up. */
    private static final int[][] CORNERS = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};

    private PaperModel() {}

    static TriangleMesh curled() {
        FloatBuffer vertices = FloatBuffer.allocate(STRIPS * CORNERS.length * TriangleMesh.STRIDE);
        for (int strip = 0; strip < STRIPS; strip++) {
            for (int[] corner : CORNERS) {
                float across = (float) (strip + corner[0]) / STRIPS;
                float sine = FloatMath.sin(CURL * (across - 0.5f));
                float cosine = FloatMath.cos(CURL * (across - 0.5f));
                vertices.put(new float[] {sine / CURL, corner[1] - 0.5f, (cosine - 1) / CURL})
                        .put(new float[] {sine, 0, cosine})
                        .put(new float[] {across, corner[1]})
                        .put(new float[] {1, 1, 1});
            }
        }
        return new TriangleMesh(vertices.array());
    }
}
