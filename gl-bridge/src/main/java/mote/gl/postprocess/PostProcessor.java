package mote.gl.postprocess;

import static org.lwjgl.opengl.GL30C.GL_RGBA32F;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;

import java.util.ArrayList;
import java.util.List;
import mote.gl.device.RenderTexture;
import mote.gl.device.RenderTexture.Outside;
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
    private final RenderTexture print = new RenderTexture(GL_RGBA8, Outside.EDGE);
    private final RenderTexture matte = new RenderTexture(GL_RGBA32F, Outside.EDGE);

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
    public void develop(RenderTexture scene, PostProcessing look, BackgroundUniforms background, float flareFloor) {
        Pyramids halos = spread(scene, look, background, flareFloor);
        print.target(scene.width(), scene.height());
        usePass("postprocess", scene, look, halos);
        shaders.coverTarget();
    }

    /**
     * Leaves the result bound as the target, top row first: the displayed colour in linear light, and its opacity.
     *
     * @param scene drawn on black
     * @param onWhite the same scene drawn on white, if its own alpha does not give its opacity
     * @param supersampling how many of the scene's pixels go into one, along each side
     * @param flareFeather the fraction of the width over which the flare fades out towards each side
     */
    public void matte(
            RenderTexture scene,
            @Nullable RenderTexture onWhite,
            PostProcessing look,
            int supersampling,
            float flareFeather) {
        Pyramids halos = spread(scene, look, new BackgroundUniforms(Vec3.ZERO, null), 0);
        matte.target(scene.width() / supersampling, scene.height() / supersampling);
        usePass("matte", scene, look, halos, onWhite == null ? "OWN_ALPHA" : "ON_WHITE")
                .read("onWhite", 3, onWhite == null ? 0 : onWhite.texture())
                .set("supersampling", supersampling)
                .set("flareFeather", flareFeather);
        shaders.coverTarget();
    }

    @Override
    public void close() {
        bloom.close();
        flare.close();
        matte.close();
        print.close();
    }

    private record Pyramids(
            @Nullable RenderTexture glow, @Nullable RenderTexture streaks) {}

    private Pyramids spread(RenderTexture scene, PostProcessing look, BackgroundUniforms background, float flareFloor) {
        float flareThreshold = Math.max(look.flareThreshold() * look.exposure(), flareFloor);
        return new Pyramids(
                look.bloom() > 0 ? bloom.spread(scene, background, look.bloomThreshold() * look.exposure()) : null,
                look.flare() > 0 ? flare.spread(scene, background, flareThreshold) : null);
    }

    /** Binds a pass that includes {@code postprocess.glsl}. */
    private ShaderProgram usePass(
            String shader, RenderTexture scene, PostProcessing look, Pyramids halos, String... variant) {
        List<String> defines = new ArrayList<>(List.of(variant));
        defines.add("TONE_" + look.toneMapper());
        defines.add(halos.glow() == null ? "NO_BLOOM" : "BLOOM");
        defines.add(halos.streaks() == null ? "NO_FLARE" : "FLARE");
        return shaders.usePass(shader, defines.toArray(String[]::new))
                .read("scene", 0, scene.texture())
                .read("bloom", 1, halos.glow() == null ? 0 : halos.glow().texture())
                .read("flare", 2, halos.streaks() == null ? 0 : halos.streaks().texture())
                .set("bloomStrength", look.bloom())
                .set("flareStrength", look.flare());
    }
}
