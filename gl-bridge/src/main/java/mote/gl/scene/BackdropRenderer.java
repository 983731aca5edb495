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
    private final UploadCache<TextureKey, Integer> pictures =
            new UploadCache<>(TextureKey::upload, GL41C::glDeleteTextures);
    private final RenderTexture copy = new RenderTexture(GL_RGBA16F, RenderTexture.Outside.EDGE);

    public BackdropRenderer(ShaderCache shaders) {
        this.shaders = shaders;
    }

    /**
     * Covers a scene that has just been cleared, and leaves it bound. Returns a copy of what was drawn.
     *
     * @param paper the colour that shows where the image is transparent
     */
    public RenderTexture draw(RgbaImage picture, Rgba paper, PostProcessing.ToneMapper mapper, HdrFramebuffer scene) {
        int texture = pictures.get(new TextureKey(
                new TextureBinding(picture, TextureBinding.Sampling.SRGB_CLAMPED, false),
                TextureKey.Encoding.SRGB_STRAIGHT));
        float widerBy = (float) picture.width() / picture.height() * scene.height() / scene.width();
        copy.target(scene.width(), scene.height());
        shaders.usePass("backdrop", "TONE_" + mapper)
                .read("image", 0, texture)
                .set("visible", Math.min(1 / widerBy, 1), Math.min(widerBy, 1))
                .set("background", new Vec3(paper.r(), paper.g(), paper.b()));
        shaders.coverTarget();
        scene.target();
        shaders.coverTarget();
        return copy;
    }

    /** Call it once a frame, drawn or not, so that an image that is no longer shown is freed. */
    public void endFrame() {
        pictures.endFrame();
    }

    @Override
    public void close() {
        pictures.close();
        copy.close();
    }
}
