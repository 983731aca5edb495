package mote.editor.ui.control;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import mote.model.asset.TriangleMesh;
import org.joml.Matrix3f;
import org.joml.Matrix3fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Makes and caches small, plainly lit pictures of models, seen from above and to one side. */
public final class ModelThumbnails {
    private static final int SIDE = 64;
    private static final Matrix3fc VIEW = new Matrix3f().rotateX(0.55f).rotateY(-0.6f);

    /** In view space. */
    private static final Vector3fc LIGHT = new Vector3f(-0.4f, 0.6f, 0.7f).normalize();

    private static final Map<TriangleMesh, Image> CACHE = Collections.synchronizedMap(new WeakHashMap<>());

    private final int[] argb = new int[SIDE * SIDE];
    private final float[] depths = new float[SIDE * SIDE];

    private ModelThumbnails() {
        Arrays.fill(depths, Float.NEGATIVE_INFINITY);
    }

    /** It can be called on any thread. */
    public static Image of(TriangleMesh model) {
        return CACHE.computeIfAbsent(model, _ -> new ModelThumbnails().draw(model));
    }

    private Image draw(TriangleMesh model) {
        Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
        Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
        for (int vertex = 0; vertex < model.vertexCount(); vertex++) {
            min.min(inView(model, vertex));
            max.max(inView(model, vertex));
        }
        Vector3f middle = min.lerp(max, 0.5f, new Vector3f());
        float scale = (SIDE - 2) / Math.max(Math.max(max.x - min.x, max.y - min.y), Float.MIN_NORMAL);
        IntFunction<Vector3f> inPixels =
                vertex -> inView(model, vertex).sub(middle).mul(scale).add(SIDE / 2f, SIDE / 2f, 0);
        for (int vertex = 0; vertex + 2 < model.vertexCount(); vertex += 3) {
            fill(inPixels.apply(vertex), inPixels.apply(vertex + 1), inPixels.apply(vertex + 2));
        }
        WritableImage image = new WritableImage(SIDE, SIDE);
        image.getPixelWriter().setPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbInstance(), argb, 0, SIDE);
        return image;
    }

    /** Both of its sides are lit. Y is up. */
    private void fill(Vector3f a, Vector3f b, Vector3f c) {
        Vector3f normal = b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f()));
        int grey = (int) (90 + 165 * Math.abs(normal.dot(LIGHT)) / normal.length());
        Vector3f low = new Vector3f(a).min(b).min(c);
        Vector3f high = new Vector3f(a).max(b).max(c);
        for (int y = (int) Math.max(Math.ceil(low.y), 0); y <= Math.min(high.y, SIDE - 1); y++) {
            for (int x = (int) Math.max(Math.ceil(low.x), 0); x <= Math.min(high.x, SIDE - 1); x++) {
                float ofB = ((x - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) / normal.z;
                float ofC = ((y - a.y) * (b.x - a.x) - (x - a.x) * (b.y - a.y)) / normal.z;
                float depth = a.z + ofB * (b.z - a.z) + ofC * (c.z - a.z);
                int at = (SIDE - 1 - y) * SIDE + x;
                if (ofB >= 0 && ofC >= 0 && ofB + ofC <= 1 && depth > depths[at]) {
                    depths[at] = depth;
                    argb[at] = 0xFF000000 | grey * 0x010101;
                }
            }
        }
    }

    private static Vector3f inView(TriangleMesh model, int vertex) {
        return VIEW.transform(new Vector3f(model.get(vertex, 0), model.get(vertex, 1), model.get(vertex, 2)));
    }
}
