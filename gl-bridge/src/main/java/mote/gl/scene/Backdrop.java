package mote.gl.scene;

import static org.lwjgl.opengl.GL41C.GL_RGBA16F;

import mote.asset.Pixels;
import mote.draw.Texture;
import mote.gl.device.Shaders;
import mote.gl.device.Surface;
import mote.gl.device.Uploads;
import mote.project.Look;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.lwjgl.opengl.GL41C;

/** Lays a picture behind the particles, in the light that the tone mapper will show as that very picture. */
public final class Backdrop implements AutoCloseable {
    private final Shaders shaders;
    private final Uploads<Texels, Integer> pictures = new Uploads<>(Texels::upload, GL41C::glDeleteTextures);
    private final Surface copy = new Surface(GL_RGBA16F, Surface.Outside.EDGE);

    public Backdrop(Shaders shaders) {
        this.shaders = shaders;
    }

    /**
     * Covers a scene that has just been begun, and leaves it as the target. Returns a copy of what was drawn.
     *
     * @param paper what shows where the picture is transparent
     */
    public Surface draw(Pixels picture, Rgba paper, Look.ToneMapper mapper, SceneTarget scene) {
        int texture = pictures.get(
                new Texels(new Texture(picture, Texture.Sampling.SRGB_CLAMPED, false), Texels.Encoding.SRGB_STRAIGHT));
        float widerBy = (float) picture.width() / picture.height() * scene.height() / scene.width();
        copy.target(scene.width(), scene.height());
        shaders.usePass("backdrop", "TONE_" + mapper)
                .read("picture", 0, texture)
                .set("visible", Math.min(1 / widerBy, 1), Math.min(widerBy, 1))
                .set("paper", new Vec3(paper.r(), paper.g(), paper.b()));
        shaders.coverTarget();
        scene.target();
        shaders.coverTarget();
        return copy;
    }

    /** Call it once a frame, drawn or not, so that a picture that is no longer shown is freed. */
    public void endFrame() {
        pictures.endFrame();
    }

    @Override
    public void close() {
        pictures.close();
        copy.close();
    }
}
