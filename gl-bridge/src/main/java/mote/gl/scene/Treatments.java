package mote.gl.scene;

import java.util.ArrayList;
import java.util.List;
import mote.curve.Gradient;
import mote.draw.Treatment;
import mote.gl.device.Program;
import mote.project.Finish;
import mote.spi.Vec3;

/** What {@code treatment.glsl} needs to be told about a material. */
final class Treatments {
    private Treatments() {}

    static List<String> defines(Treatment treatment) {
        Finish finish = treatment.finish();
        List<String> defines = new ArrayList<>(List.of("TREATED"));
        if (treatment.layer() != null) {
            defines.add("LAYER");
        }
        if (!treatment.ramp().isEmpty()) {
            defines.addAll(List.of("RAMP", "RAMP_SIZE " + Treatment.RAMP_SIZE));
        }
        if (finish.dissolve() != null) {
            defines.add("DISSOLVE");
        }
        if (finish.fresnel() != null) {
            defines.add("FRESNEL");
        }
        return defines;
    }

    /** Sets everything but the second texture itself. */
    static void giveTo(Program program, Treatment treatment, boolean repeatsAcross) {
        Finish finish = treatment.finish();
        program.set("tiling", finish.tiling().x(), finish.tiling().y())
                .set("scroll", finish.scroll().x(), finish.scroll().y())
                .set(
                        "wraps",
                        wraps(finish.tiling().x(), finish.scroll().x(), repeatsAcross),
                        wraps(finish.tiling().y(), finish.scroll().y(), treatment.repeatsAlong()))
                .set("cameraFade", finish.cameraFade())
                .set(
                        "ramp",
                        treatment.ramp().stream().map(Treatment.Stop::color).toList())
                .setNumbers(
                        "rampTimes",
                        treatment.ramp().stream().map(Treatment.Stop::time).toList());
        Finish.Layer layer = finish.layer();
        if (layer != null) {
            program.set("layerTiling", layer.tiling().x(), layer.tiling().y())
                    .set("layerScroll", layer.scroll().x(), layer.scroll().y())
                    .set("layerScatter", layer.randomOffset() ? 1f : 0f)
                    .set("mask", layer.mask())
                    .set("warp", layer.warp());
        }
        Finish.Dissolve dissolve = finish.dissolve();
        if (dissolve != null) {
            program.set("edgeWidth", Math.max(dissolve.edgeWidth(), 0)).set("edgeColor", vector(dissolve.edgeColor()));
        }
        Finish.Fresnel fresnel = finish.fresnel();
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
