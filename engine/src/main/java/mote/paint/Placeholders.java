package mote.paint;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import mote.asset.Pixels;
import mote.asset.Triangles;
import mote.math.Attributes;
import mote.spi.Vec3;

/** What is drawn in place of a file that could not be read. */
final class Placeholders {
    /** A magenta and grey chequerboard. */
    static final Pixels IMAGE = chequerboard(32, 8);

    /** An octahedron, a metre across. */
    static final Triangles MODEL = octahedron();

    private Placeholders() {}

    private static Pixels chequerboard(int side, int square) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * side * side);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                rgba.putInt((x / square + y / square) % 2 == 0 ? 0xFF00FFFF : 0x404040FF);
            }
        }
        return new Pixels(side, side, 4, rgba.array());
    }

    private static Triangles octahedron() {
        FloatBuffer vertices = FloatBuffer.allocate(8 * 3 * Triangles.STRIDE);
        for (int face = 0; face < 8; face++) {
            float[] signs = {(face & 1) * 2 - 1, (face & 2) - 1, (face >> 2) * 2 - 1};
            float[] normal = Attributes.VECTOR.pack(new Vec3(signs[0], signs[1], signs[2]).unit());
            boolean mirrored = signs[0] * signs[1] * signs[2] < 0;
            for (int corner = 0; corner < 3; corner++) {
                int axis = mirrored ? 2 - corner : corner;
                float[] position = new float[3];
                position[axis] = signs[axis] / 2;
                vertices.put(position).put(normal).put(new float[] {0, 0, 1, 0, 1});
            }
        }
        return new Triangles(vertices.array());
    }
}
