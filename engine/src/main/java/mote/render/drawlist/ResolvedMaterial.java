package mote.render.drawlist;

import java.util.List;
import java.util.stream.IntStream;
import mote.base.math.Vec2;
import mote.kernel.curve.Gradient;
import mote.model.project.Material;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/**
 * A material, with its second texture loaded and its ramp sampled.
 *
 * @param ramp {@link #RAMP_SIZE} stops in order from 0 to 1, or none
 * @param repeatsAlong whether V may exceed 1 before tiling is applied, as on a tiled path
 */
public record ResolvedMaterial(
        Material material, @Nullable TextureBinding layer, List<Stop> ramp, boolean repeatsAlong) {
    /** A power of two, for the shader's search. */
    public static final int RAMP_SIZE = 64;

    /** A colour stop of a ramp, which is linear between stops. */
    public record Stop(float time, Rgba color) {}

    /** Leaves a texture as it is. */
    public static final ResolvedMaterial NONE = new ResolvedMaterial(
            new Material(new Vec2(1, 1), new Vec2(0, 0), null, null, null, null, false, false, 0, 0),
            null,
            List.of(),
            false);

    /** Returns the gradient's own stops, padded with the last. A gradient with too many is sampled evenly. */
    public static List<Stop> rampOf(Gradient gradient) {
        float[] breakpoints = gradient.breakpoints();
        return IntStream.range(0, RAMP_SIZE)
                .mapToObj(i -> breakpoints.length > RAMP_SIZE
                        ? i / (RAMP_SIZE - 1f)
                        : breakpoints[Math.min(i, breakpoints.length - 1)])
                .map(time -> new Stop(time, gradient.colorAt(time)))
                .toList();
    }
}
