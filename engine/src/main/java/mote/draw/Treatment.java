package mote.draw;

import java.util.List;
import mote.math.Vec2;
import mote.project.Finish;
import mote.spi.Rgba;
import org.jspecify.annotations.Nullable;

/**
 * A material, with its second texture found and its ramp sampled.
 *
 * @param ramp {@link #RAMP_SIZE} colours, or none
 * @param repeatsAlong whether V may run past 1 of itself, as on a tiled path
 */
public record Treatment(Finish finish, @Nullable Texture layer, List<Rgba> ramp, boolean repeatsAlong) {
    public static final int RAMP_SIZE = 64;

    /** Leaves a texture as it is. */
    public static final Treatment NONE = new Treatment(
            new Finish(new Vec2(1, 1), new Vec2(0, 0), null, null, null, null, false, false, 0, 0),
            null,
            List.of(),
            false);
}
