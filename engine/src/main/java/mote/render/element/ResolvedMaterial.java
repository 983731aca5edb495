package mote.render.element;

import java.util.List;
import mote.model.project.Material;
import mote.render.material.MaterialShader;
import mote.render.material.MaterialValues;

/**
 * A material, with its shader generated and its images loaded.
 *
 * @param images those of its shader, in order
 * @param repeatsAlong whether V may exceed 1 before tiling is applied, as on a tiled path
 */
public record ResolvedMaterial(
        Material material,
        MaterialShader shader,
        List<TextureBinding> images,
        List<LiveValue> liveValues,
        boolean repeatsAlong) {
    /** Some of its shader's values, which each instance's parameters replace. */
    public record LiveValue(MaterialValues.Range range, int handle) {}

    /** Whether it looks different in instances whose particles are alike. */
    public boolean readsInstance() {
        return !liveValues.isEmpty() || shader.readsTime();
    }
}
