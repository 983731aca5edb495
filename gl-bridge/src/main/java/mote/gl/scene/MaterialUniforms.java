package mote.gl.scene;

import java.util.ArrayList;
import java.util.List;
import mote.gl.device.ShaderProgram;
import mote.kernel.curve.Gradient;
import mote.model.project.Material;
import mote.render.drawlist.ResolvedMaterial;
import mote.spi.Vec3;

/** Sets the defines and uniforms of {@code material.frag.glsl} from a material. */
final class MaterialUniforms {
    private MaterialUniforms() {}

    static List<String> defines(ResolvedMaterial material) {
        Material settings = material.material();
        List<String> defines = new ArrayList<>(List.of("MATERIAL"));
        if (material.layer() != null) {
            defines.add("LAYER");
        }
        if (!material.ramp().isEmpty()) {
            defines.addAll(List.of("RAMP", "RAMP_SIZE " + ResolvedMaterial.RAMP_SIZE));
        }
        if (settings.dissolve() != null) {
            defines.add("DISSOLVE");
        }
        if (settings.fresnel() != null) {
            defines.add("FRESNEL");
        }
        return defines;
    }

    /** Sets everything but the second texture itself. */
    static void applyTo(ShaderProgram program, ResolvedMaterial material, boolean repeatsAcross) {
        Material settings = material.material();
        program.set("tiling", settings.tiling().x(), settings.tiling().y())
                .set("scroll", settings.scroll().x(), settings.scroll().y())
                .set(
                        "wraps",
                        wraps(settings.tiling().x(), settings.scroll().x(), repeatsAcross),
                        wraps(settings.tiling().y(), settings.scroll().y(), material.repeatsAlong()))
                .set(
                        "ramp",
                        material.ramp().stream()
                                .map(ResolvedMaterial.Stop::color)
                                .toList())
                .setNumbers(
                        "rampTimes",
                        material.ramp().stream()
                                .map(ResolvedMaterial.Stop::time)
                                .toList());
        Material.Layer layer = settings.layer();
        if (layer != null) {
            program.set("layerTiling", layer.tiling().x(), layer.tiling().y())
                    .set("layerScroll", layer.scroll().x(), layer.scroll().y())
                    .set("layerScatter", layer.randomOffset() ? 1f : 0f)
                    .set("mask", layer.mask())
                    .set("warp", layer.warp());
        }
        Material.Dissolve dissolve = settings.dissolve();
        if (dissolve != null) {
            program.set("edgeWidth", Math.max(dissolve.edgeWidth(), 0)).set("edgeColor", vector(dissolve.edgeColor()));
        }
        Material.Fresnel fresnel = settings.fresnel();
        if (fresnel != null) {
            program.set("fresnelPower", fresnel.power())
                    .set("fresnelColor", vector(fresnel.color()))
                    .set("centerOpacity", fresnel.centerOpacity());
        }
    }

    /**
     * An image that is neither tiled nor scrolled keeps its edge, so that warping it brings nothing in from the far
     * side.
     */
    private static float wraps(float tiling, float scroll, boolean repeats) {
        return repeats || scroll != 0 || tiling < 0 || tiling > 1 ? 1 : 0;
    }

    private static Vec3 vector(Gradient.Rgb color) {
        return new Vec3(color.r(), color.g(), color.b());
    }
}
