package mote.gl.postprocess;

import static org.lwjgl.opengl.GL30C.GL_RGBA32F;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;

import java.util.ArrayList;
import java.util.List;
import mote.gl.device.RenderTexture;
import mote.gl.device.RenderTexture.Wrap;
import mote.gl.device.ShaderCache;
import mote.gl.device.ShaderProgram;
import mote.gl.scene.BackgroundUniforms;
import mote.model.project.PostProcessing;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Applies bloom, lens flare and tone mapping to a rendered scene. */
public final class PostProcessor implements AutoCloseable {
    private final ShaderCache shaders;
    private final BloomPyramid bloom;
    private final BloomPyramid flare;
    private final RenderTexture output = new RenderTexture(GL_RGBA8, Wrap.EDGE);
    private final RenderTexture applyWithAlpha = new RenderTexture(GL_RGBA32F, Wrap.EDGE);

    public PostProcessor(ShaderCache shaders) {
        this.shaders = shaders;
        bloom = new BloomPyramid(shaders, "bloom");
        flare = new BloomPyramid(shaders, "flare");
    }

    /**
     * Leaves the result bound as the target, opaque and with its top row first.
     *
     * @param scene already multiplied by the exposure
     * @param background what the scene was cleared to
     * @param flareFloor exposed light above the background that must not flare, however low the threshold
     */
    public void apply(RenderTexture scene, PostProcessing settings, BackgroundUniforms background, float flareFloor) {
        Pyramids pyramids = blur(scene, settings, background, flareFloor);
        output.bind(scene.width(), scene.height());
        usePass("postprocess", scene, settings, pyramids);
        shaders.drawFullScreen();
    }

    /**
     * Leaves the result bound as the target, top row first: the displayed colour in linear light, and its opacity.
     *
     * @param scene drawn on black
     * @param onWhite the same scene drawn on white, if its own alpha does not give its opacity
     * @param supersampling how many of the scene's pixels go into one, along each side
     * @param flareFeather the fraction of the width over which the flare fades out towards each side
     */
    public void applyWithAlpha(
            RenderTexture scene,
            @Nullable RenderTexture onWhite,
            PostProcessing settings,
            int supersampling,
            float flareFeather) {
        Pyramids pyramids = blur(scene, settings, new BackgroundUniforms(Vec3.ZERO, null), 0);
        applyWithAlpha.bind(scene.width() / supersampling, scene.height() / supersampling);
        usePass("matte", scene, settings, pyramids, onWhite == null ? "OWN_ALPHA" : "ON_WHITE")
                .bindTexture("onWhite", 3, onWhite == null ? 0 : onWhite.texture())
                .set("supersampling", supersampling)
                .set("flareFeather", flareFeather);
        shaders.drawFullScreen();
    }

    @Override
    public void close() {
        bloom.close();
        flare.close();
        applyWithAlpha.close();
        output.close();
    }

    private record Pyramids(
            @Nullable RenderTexture bloom, @Nullable RenderTexture flare) {}

    private Pyramids blur(
            RenderTexture scene, PostProcessing settings, BackgroundUniforms background, float flareFloor) {
        float flareThreshold = Math.max(settings.flareThreshold() * settings.exposure(), flareFloor);
        return new Pyramids(
                settings.bloom() > 0
                        ? bloom.blur(scene, background, settings.bloomThreshold() * settings.exposure())
                        : null,
                settings.flare() > 0 ? flare.blur(scene, background, flareThreshold) : null);
    }

    /** Binds a pass that includes {@code postprocess.glsl}. */
    private ShaderProgram usePass(
            String shader, RenderTexture scene, PostProcessing settings, Pyramids pyramids, String... variant) {
        List<String> defines = new ArrayList<>(List.of(variant));
        defines.add("TONE_" + settings.toneMapper());
        defines.add(pyramids.bloom() == null ? "NO_BLOOM" : "BLOOM");
        defines.add(pyramids.flare() == null ? "NO_FLARE" : "FLARE");
        return shaders.usePass(shader, defines.toArray(String[]::new))
                .bindTexture("scene", 0, scene.texture())
                .bindTexture(
                        "bloom",
                        1,
                        pyramids.bloom() == null ? 0 : pyramids.bloom().texture())
                .bindTexture(
                        "flare",
                        2,
                        pyramids.flare() == null ? 0 : pyramids.flare().texture())
                .set("bloomStrength", settings.bloom())
                .set("flareStrength", settings.flare());
    }
}
