package mote.gl.look;

import static org.lwjgl.opengl.GL41C.GL_RGBA8;

import mote.gl.device.Shaders;
import mote.gl.device.Surface;
import mote.gl.device.Surface.Outside;
import mote.gl.scene.Background;
import mote.project.Look;

/** Applies a look to a finished scene, as a darkroom does to a film. */
public final class Developer implements AutoCloseable {
    private final Shaders shaders;
    private final Halo bloom;
    private final Halo flare;
    private final Surface print = new Surface(GL_RGBA8, Outside.EDGE);

    public Developer(Shaders shaders) {
        this.shaders = shaders;
        bloom = new Halo(shaders, "bloom");
        flare = new Halo(shaders, "flare");
    }

    /**
     * Leaves the picture as the target, opaque and with its top row first.
     *
     * @param scene already multiplied by the look's exposure
     * @param background what the scene was begun with
     * @param flareFloor exposed light above the background that must not flare, however low the look's threshold
     */
    public void develop(Surface scene, Look look, Background background, float flareFloor) {
        float flareThreshold = Math.max(look.flareThreshold() * look.exposure(), flareFloor);
        Surface glow =
                look.bloom() > 0 ? bloom.spread(scene, background, look.bloomThreshold() * look.exposure()) : null;
        Surface streaks = look.flare() > 0 ? flare.spread(scene, background, flareThreshold) : null;
        print.target(scene.width(), scene.height());
        shaders.usePass(
                        "develop",
                        "TONE_" + look.toneMapper(),
                        glow == null ? "NO_BLOOM" : "BLOOM",
                        streaks == null ? "NO_FLARE" : "FLARE")
                .read("scene", 0, scene.texture())
                .read("bloom", 1, glow == null ? 0 : glow.texture())
                .read("flare", 2, streaks == null ? 0 : streaks.texture())
                .set("bloomStrength", look.bloom())
                .set("flareStrength", look.flare());
        shaders.coverTarget();
    }

    @Override
    public void close() {
        bloom.close();
        flare.close();
        print.close();
    }
}
