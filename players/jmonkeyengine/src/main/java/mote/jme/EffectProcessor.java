package mote.jme;

import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.FrameBuffer;
import mote.api.ParticleSystem;
import mote.gl.EffectRenderer;
import org.jspecify.annotations.Nullable;

/** Updates a particle system, and draws it after a view port's scene. Add it before any filters. */
public final class EffectProcessor implements SceneProcessor {
    private final ParticleSystem system;
    private final Camera camera;
    private final float[] view = new float[16];
    private final float[] projection = new float[16];
    private @Nullable EffectRenderer renderer;

    public EffectProcessor(ParticleSystem system, Camera camera) {
        this.system = system;
        this.camera = camera;
    }

    @Override
    public void initialize(RenderManager manager, ViewPort viewPort) {
        renderer = new EffectRenderer();
        renderer.prepare(system);
    }

    @Override
    public boolean isInitialized() {
        return renderer != null;
    }

    @Override
    public void preFrame(float seconds) {
        system.update(seconds);
    }

    /** The renderer restores OpenGL's state, so jMonkeyEngine's record of it stays true. */
    @Override
    public void postFrame(@Nullable FrameBuffer target) {
        camera.getViewMatrix().get(view, false);
        camera.getProjectionMatrix().get(projection, false);
        if (renderer != null) {
            renderer.draw(system, view, projection);
        }
    }

    @Override
    public void cleanup() {
        if (renderer != null) {
            renderer.close();
            renderer = null;
        }
    }

    @Override
    public void reshape(ViewPort viewPort, int width, int height) {}

    @Override
    public void postQueue(RenderQueue queue) {}

    @Override
    public void setProfiler(@Nullable AppProfiler profiler) {}
}
