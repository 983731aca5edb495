package mote.gl.postprocess;

import static org.lwjgl.opengl.GL41C.GL_ANY_SAMPLES_PASSED;
import static org.lwjgl.opengl.GL41C.GL_BLEND;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_ONE;
import static org.lwjgl.opengl.GL41C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL41C.GL_R11F_G11F_B10F;
import static org.lwjgl.opengl.GL41C.glBeginQuery;
import static org.lwjgl.opengl.GL41C.glBlendFunc;
import static org.lwjgl.opengl.GL41C.glDeleteQueries;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glEndQuery;
import static org.lwjgl.opengl.GL41C.glGenQueries;
import static org.lwjgl.opengl.GL41C.glGetQueryObjecti;

import java.util.List;
import java.util.stream.Stream;
import mote.gl.device.RenderTexture;
import mote.gl.device.RenderTexture.Wrap;
import mote.gl.device.ShaderCache;
import mote.gl.scene.BackgroundUniforms;
import org.jspecify.annotations.Nullable;

/**
 * Blurs bright pixels by filtering them down five half-size levels and adding them back up, for bloom or lens flare.
 */
final class BloomPyramid implements AutoCloseable {
    private static final int LEVELS = 5;

    private final ShaderCache shaders;
    private final String kind;
    private final RenderTexture bright = new RenderTexture(GL_R11F_G11F_B10F, Wrap.EDGE);
    private final List<RenderTexture> levels = Stream.generate(() -> new RenderTexture(GL_R11F_G11F_B10F, Wrap.BLACK))
            .limit(LEVELS)
            .toList();
    private final int anyBright = glGenQueries();

    /** The kind, {@code bloom} or {@code flare}, names the shader, which has a BRIGHT, a DOWN and an UP variant. */
    BloomPyramid(ShaderCache shaders, String kind) {
        this.shaders = shaders;
        this.kind = kind;
    }

    /** Returns the blurred light at half size, or null if no pixel passes the threshold. The background is left out. */
    @Nullable
    RenderTexture blur(RenderTexture scene, BackgroundUniforms background, float threshold) {
        if (!extractBright(scene, background, threshold)) {
            return null;
        }
        RenderTexture source = bright;
        for (int level = 0; level < LEVELS; level++) {
            levels.get(level).bind(Math.max(source.width() / 2, 1), Math.max(source.height() / 2, 1));
            filter("DOWN", source, level);
            source = levels.get(level);
        }
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        for (int level = LEVELS - 1; level > 0; level--) {
            RenderTexture larger = levels.get(level - 1);
            larger.bind(larger.width(), larger.height());
            filter("UP", levels.get(level), level);
        }
        glDisable(GL_BLEND);
        return levels.getFirst();
    }

    @Override
    public void close() {
        bright.close();
        levels.forEach(RenderTexture::close);
        glDeleteQueries(anyBright);
    }

    private boolean extractBright(RenderTexture scene, BackgroundUniforms background, float threshold) {
        bright.bind(scene.width(), scene.height());
        RenderTexture.clearTarget();
        background
                .applyTo(shaders.usePass(kind, "BRIGHT", background.variant()))
                .bindTexture("source", 0, scene.texture())
                .set("threshold", threshold);
        glBeginQuery(GL_ANY_SAMPLES_PASSED, anyBright);
        shaders.drawFullScreen();
        glEndQuery(GL_ANY_SAMPLES_PASSED);
        return glGetQueryObjecti(anyBright, GL_QUERY_RESULT) != GL_FALSE;
    }

    private void filter(String direction, RenderTexture source, int level) {
        shaders.usePass(kind, direction)
                .bindTexture("source", 0, source.texture())
                .set("texel", 1f / source.width(), 1f / source.height())
                .set("aspect", (float) bright.width() / bright.height())
                .set("levelScale", (float) (1 << level));
        shaders.drawFullScreen();
    }
}
