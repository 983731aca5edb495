package mote.bake.output;

import java.util.Optional;
import mote.bake.BakedFrames;
import mote.base.json.Json;
import mote.render.element.Viewpoint;
import org.joml.Matrix4f;
import org.joml.Vector4f;

/**
 * Where a bake's frames lie in the effect's world.
 *
 * @param pivot the effect's origin, as a fraction of the frame from its top left
 * @param metres the size of a frame at that origin
 */
record FramePlacement(Pair pivot, Pair metres) {
    /** Across, and then along the other side. */
    record Pair(float x, float y) {
        /** It is rounded to six decimals. */
        Json toJson() {
            return Json.Members.EMPTY.with("x", rounded(x)).with("y", rounded(y));
        }

        private static Json rounded(float value) {
            return Json.Numeral.of((float) (Math.round(value * 1e6) / 1e6));
        }
    }

    /** Empty if the origin is behind the camera. */
    static Optional<FramePlacement> of(BakedFrames baked) {
        Viewpoint camera = baked.camera();
        Matrix4f projection = camera.projection(
                (float) baked.settings().width() / baked.settings().height(), new Matrix4f());
        Vector4f origin =
                new Vector4f(0, 0, 0, 1).mul(camera.view(new Matrix4f())).mul(projection);
        return origin.w <= Viewpoint.NEAR
                ? Optional.empty()
                : Optional.of(new FramePlacement(
                        new Pair(0.5f + origin.x / origin.w / 2, 0.5f - origin.y / origin.w / 2),
                        new Pair(2 * origin.w / projection.m00(), 2 * origin.w / projection.m11())));
    }
}
