package mote.render.element;

import mote.base.math.Vec2;
import mote.model.project.Material;
import org.jspecify.annotations.Nullable;

/**
 * A material, with its second texture loaded.
 *
 * @param repeatsAlong whether V may exceed 1 before tiling is applied, as on a tiled path
 */
public record ResolvedMaterial(Material material, @Nullable TextureBinding layer, boolean repeatsAlong) {
    /** Leaves a texture as it is. */
    public static final Material NEUTRAL =
            new Material(new Vec2(1, 1), new Vec2(0, 0), null, null, null, null, false, false, 0, 0);
}
