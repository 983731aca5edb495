package mote.gl.scene;

import static org.lwjgl.opengl.GL41C.GL_RGBA16F;

import mote.gl.device.RenderTexture;
import mote.gl.device.ShaderCache;
import mote.gl.device.UploadCache;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.render.drawlist.TextureBinding;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.lwjgl.opengl.GL41C;

/** Draws an image behind the particles, inverting the tone mapper so that the image is displayed unchanged. */
public final class BackdropRenderer implements AutoCloseable {
    private final ShaderCache shaders;
    private final UploadCache<TextureKey, Integer> textures =
            new UploadCache<>(TextureKey::upload, GL41C::glDeleteTextures);
    private final RenderTexture copy = new RenderTexture(GL_RGBA16F, RenderTexture.Wrap.EDGE);

    public BackdropRenderer(ShaderCache shaders) {
        this.shaders = shaders;
    }

    /**
     * Covers a scene that has just been cleared, and leaves it bound. Returns a copy of what was drawn.
     *
     * @param background the colour that shows where the image is transparent
     */
    public RenderTexture draw(
            RgbaImage image, Rgba background, PostProcessing.ToneMapper mapper, HdrFramebuffer scene) {
        int texture = textures.get(new TextureKey(
                new TextureBinding(image, TextureBinding.Sampling.SRGB_CLAMPED, false),
                TextureKey.Encoding.SRGB_STRAIGHT));
        float widerBy = (float) image.width() / image.height() * scene.height() / scene.width();
        copy.bind(scene.width(), scene.height());
        shaders.usePass("backdrop", "TONE_" + mapper)
                .bindTexture("image", 0, texture)
                .set("visible", Math.min(1 / widerBy, 1), Math.min(widerBy, 1))
                .set("background", new Vec3(background.r(), background.g(), background.b()));
        shaders.drawFullScreen();
        scene.bind();
        shaders.drawFullScreen();
        return copy;
    }

    /** Call it once a frame, drawn or not, so that an image that is no longer shown is freed. */
    public void endFrame() {
        textures.endFrame();
    }

    @Override
    public void close() {
        textures.close();
        copy.close();
    }
}
