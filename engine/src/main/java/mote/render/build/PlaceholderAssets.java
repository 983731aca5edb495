package mote.render.build;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import mote.base.math.AttributeTypes;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.spi.Vec3;

/** What is drawn in place of a file that could not be read. */
final class PlaceholderAssets {
    /** A magenta and grey chequerboard. */
    static final RgbaImage IMAGE = checkerboard(32, 8);

    /** An octahedron, a metre across. */
    static final TriangleMesh MODEL = octahedron();

    private PlaceholderAssets() {}

    private static RgbaImage checkerboard(int side, int square) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * side * side);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                rgba.putInt((x / square + y / square) % 2 == 0 ? 0xFF00FFFF : 0x404040FF);
            }
        }
        return new RgbaImage(side, side, 4, rgba.array());
    }

    private static TriangleMesh octahedron() {
        FloatBuffer vertices = FloatBuffer.allocate(8 * 3 * TriangleMesh.STRIDE);
        for (int face = 0; face < 8; face++) {
            float[] signs = {(face & 1) * 2 - 1, (face & 2) - 1, (face >> 2) * 2 - 1};
            float[] normal = AttributeTypes.VECTOR.pack(new Vec3(signs[0], signs[1], signs[2]).unit());
            boolean mirrored = signs[0] * signs[1] * signs[2] < 0;
            for (int corner = 0; corner < 3; corner++) {
                int axis = mirrored ? 2 - corner : corner;
                float[] position = new float[3];
                position[axis] = signs[axis] / 2;
                vertices.put(position).put(normal).put(new float[] {0, 0, 1, 0, 1});
            }
        }
        return new TriangleMesh(vertices.array());
    }
}
