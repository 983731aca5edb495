package mote.render.pass;

import mote.draw.DrawCall;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.Viewport;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.render.element.TextureBinding;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What lay behind the particles, in exposed light. Post-processing leaves it as it looks.
 *
 * @param backdrop a texture of the frame's size, which replaces the plain colour
 */
public record SceneBackground(Vec3 color, Resource.@Nullable Target backdrop) {
    public static final SceneBackground BLACK = new SceneBackground(Vec3.ZERO, null);

    /**
     * Covers a scene with an sRGB image, centred and scaled until it fills the frame.
     *
     * @param behind the colour that shows where the image is transparent
     */
    public static SceneBackground ofImage(
            DrawListWriter writer, RgbaImage image, Rgba behind, PostProcessing.ToneMapper mapper, SceneTarget scene) {
        Resource texture = writer.resource(new ImageTexture(
                new TextureBinding(image, TextureBinding.Sampling.SRGB_CLAMPED, false),
                ImageTexture.Encoding.SRGB_STRAIGHT,
                false,
                true));
        Resource.Target backdrop = invertToneMapping(writer, (Resource.Sampled) texture, mapper, scene);
        float widerBy = (float) image.width() / image.height() * backdrop.height() / backdrop.width();
        float width = Math.min(1 / widerBy, 1);
        float height = Math.min(widerBy, 1);
        writer.uniforms()
                .put(width, height, (1 - width) / 2, (1 - height) / 2)
                .put(new Vec3(behind.r(), behind.g(), behind.b()))
                .put(false);
        return cover(writer, scene, backdrop, null, scene.viewport(), 1);
    }

    /** Covers a scene with a copy of a game's frame, and gives it the game's depth. */
    static SceneBackground ofHost(
            DrawListWriter writer,
            SceneTarget host,
            Resource.Target copy,
            PostProcessing.ToneMapper mapper,
            SceneCamera camera,
            SceneTarget scene) {
        Resource.Target depth = host.hasDepth() ? host.copyDepth() : null;
        Resource.Target backdrop = invertToneMapping(writer, copy, mapper, scene);
        Viewport area = host.viewport();
        float width = copy.width();
        float height = copy.height();
        writer.uniforms()
                .put(area.width() / width, area.height() / height, area.x() / width, area.y() / height)
                .put(Vec3.ZERO)
                .put(host.copyIsEncoded());
        return cover(writer, scene, backdrop, depth, area, camera.farDepth());
    }

    /** Returns the define that a shader which includes {@code background.glsl} needs. */
    public String variant() {
        return backdrop == null ? "NO_BACKDROP" : "BACKDROP";
    }

    /** Gives such a shader's draw call the backdrop. */
    public void bind(DrawListWriter writer) {
        if (backdrop != null) {
            writer.bind("backdrop", backdrop);
        }
    }

    private static Resource.Target invertToneMapping(
            DrawListWriter writer, Resource.Sampled image, PostProcessing.ToneMapper mapper, SceneTarget scene) {
        Resource.Target backdrop = scene.aligned("backdrop", PixelFormat.RGBA16F, null);
        writer.screenPass("backdrop", backdrop, "TONE_" + mapper);
        writer.bind("image", image);
        return backdrop;
    }

    private static SceneBackground cover(
            DrawListWriter writer,
            SceneTarget scene,
            Resource.Target backdrop,
            Resource.@Nullable Target depth,
            Viewport depthArea,
            float farDepth) {
        DrawCall call = scene.screenPass("screen", "scene", depth == null ? "NO_DEPTH" : "DEPTH");
        call.writesDepth = scene.hasDepth();
        call.depthFunction = scene.hasDepth() ? GlConstants.ALWAYS : 0;
        writer.bind("backdrop", backdrop);
        if (depth != null) {
            writer.bind("sceneDepth", depth);
        }
        writer.uniforms().put(depthArea.x(), depthArea.y()).put(farDepth);
        return new SceneBackground(Vec3.ZERO, backdrop);
    }
}
