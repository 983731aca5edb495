package mote.render.pass;

import java.util.function.Consumer;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.Viewport;
import mote.model.project.PostProcessing;
import org.jspecify.annotations.Nullable;

/** Applies bloom, lens flare and tone mapping to a scene, whose light has been multiplied by the exposure. */
public final class PostProcessingPass {
    private final DrawListWriter writer;
    private final BloomPyramid bloom;
    private final BloomPyramid flare;

    public PostProcessingPass(DrawListWriter writer) {
        this.writer = writer;
        bloom = new BloomPyramid(writer, "bloom");
        flare = new BloomPyramid(writer, "flare");
    }

    /**
     * Returns the picture in sRGB bytes, opaque and with its top row first.
     *
     * @param flareFloor exposed light above the background that must not flare, however low the threshold
     */
    public Resource.Target toImage(
            Resource.Target scene, PostProcessing settings, SceneBackground background, float flareFloor) {
        Resource.Target image = writer.target("image", scene.width(), scene.height(), PixelFormat.RGBA8);
        finish(blur(scene, settings, background, flareFloor), "postprocess", "OWN_TARGET", image, areaOf(image));
        return image;
    }

    /**
     * Returns the displayed colour in linear light, and its opacity, as floats with the top row first.
     *
     * @param scene drawn on black
     * @param onWhite the same scene drawn on white, if its own alpha does not give its opacity
     * @param supersampling how many of the scene's pixels go into one, along each side
     * @param flareFeather the fraction of the width over which the flare fades out towards each side
     * @param toneMaps false for the exposed light instead, which may be above 1
     */
    public Resource.Target toMatte(
            Resource.Target scene,
            Resource.@Nullable Target onWhite,
            PostProcessing settings,
            int supersampling,
            float flareFeather,
            boolean toneMaps) {
        Resource.Target matte = writer.target(
                "matte", scene.width() / supersampling, scene.height() / supersampling, PixelFormat.RGBA32F);
        finish(
                blur(scene, settings, SceneBackground.BLACK, 0),
                toneMaps ? "bake/matte" : "bake/linear-matte",
                onWhite != null ? "ON_WHITE" : settings.gammaBlending() ? "GAMMA_ALPHA" : "OWN_ALPHA",
                matte,
                areaOf(matte));
        writer.uniforms().put(0, 0).put(false).put(supersampling).put(flareFeather);
        if (onWhite != null) {
            writer.bind("onWhite", onWhite);
        }
        return matte;
    }

    /** Has particles drawn over a floating-point copy of a game's frame, and writes the result back. */
    public void overHost(
            SceneTarget host, PostProcessing settings, SceneCamera camera, Consumer<SceneTarget> particles) {
        Viewport area = host.viewport();
        // A game with no depth buffer may still have opaque particles, which hide each other.
        SceneTarget scene =
                SceneTarget.offscreen(writer, "scene", area.width(), area.height(), 0, PixelFormat.DEPTH32F);
        Resource.Target copy = host.copyColor("host");
        SceneBackground background = SceneBackground.ofHost(writer, host, copy, settings.toneMapper(), camera, scene);
        particles.accept(scene);
        finish(blur(scene.resolve("resolved"), settings, background, 0), "postprocess", "OVER_HOST", null, area);
        writer.uniforms().put(area.x(), area.y()).put(!host.encodesGamma());
        writer.bind("host", copy);
    }

    private record Blurred(
            Resource.Target scene,
            PostProcessing settings,
            Resource.@Nullable Target bloom,
            Resource.@Nullable Target flare) {}

    private Blurred blur(Resource.Target scene, PostProcessing settings, SceneBackground background, float flareFloor) {
        float flareThreshold = Math.max(settings.flareThreshold() * settings.exposure(), flareFloor);
        return new Blurred(
                scene,
                settings,
                settings.bloom() > 0
                        ? bloom.blur(scene, background, settings.bloomThreshold() * settings.exposure())
                        : null,
                settings.flare() > 0 ? flare.blur(scene, background, flareThreshold) : null);
    }

    /** Adds a pass that includes {@code postprocess.glsl}, and writes its first two uniforms. */
    private void finish(
            Blurred blurred, String shader, String variant, Resource.@Nullable Target target, Viewport area) {
        writer.screenPass(
                "screen",
                shader,
                target,
                area,
                variant,
                "TONE_" + blurred.settings.toneMapper(),
                blurred.bloom == null ? "NO_BLOOM" : "BLOOM",
                blurred.flare == null ? "NO_FLARE" : "FLARE");
        writer.bind("scene", blurred.scene);
        if (blurred.bloom != null) {
            writer.bind("bloom", blurred.bloom);
        }
        if (blurred.flare != null) {
            writer.bind("flare", blurred.flare);
        }
        writer.uniforms().put(blurred.settings.bloom(), blurred.settings.flare());
    }

    private static Viewport areaOf(Resource.Target target) {
        return new Viewport(0, 0, target.width(), target.height());
    }
}
