package mote.gl;

import static org.lwjgl.opengl.GL41C.GL_VERSION;
import static org.lwjgl.opengl.GL41C.glGetString;

import mote.api.ParticleSystem;
import mote.draw.DrawList;
import mote.gl.device.SavedState;
import mote.gl.device.Shaders;
import mote.gl.scene.GameTarget;
import mote.gl.scene.Lens;
import mote.gl.scene.ScenePainter;
import mote.gl.swarm.Swarms;
import mote.gl.swarm.Units;
import mote.paint.Drawable;
import mote.paint.Sight;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL;

/**
 * Draws particle systems into whatever framebuffer and viewport are current, testing against its depth. Every call, the
 * constructor and {@link #close} too, needs the same context current, of OpenGL 4.1 or later, and leaves that context's
 * state as it found it.
 *
 * <p>It writes linear light, times the exposure of the effect's look, and expects depth to grow with distance. Bloom
 * and tone mapping are left to the game.
 */
public final class EffectRenderer implements AutoCloseable {
    private final Shaders shaders;
    private final Swarms swarms;
    private final ScenePainter painter;
    private final GameTarget target;
    private final SavedState state;
    private final DrawList list = new DrawList();
    private boolean closed;

    /**
     * Makes a renderer for the current context.
     *
     * @throws IllegalStateException if LWJGL knows of no such context on this thread
     */
    public EffectRenderer() {
        if (!GL.getCapabilities().OpenGL41) {
            throw new IllegalStateException("Mote needs OpenGL 4.1, and this context has " + glGetString(GL_VERSION));
        }
        state = new SavedState(Units.COUNT);
        try (SavedState _ = state.setAside()) {
            shaders = new Shaders();
            swarms = new Swarms(shaders);
            painter = new ScenePainter(shaders, swarms);
            target = new GameTarget();
        }
    }

    /**
     * Compiles every shader and uploads every texture that a system can need, so that playing an effect causes no
     * stall. It also lets GPU and stateless emitters leave the CPU, and drawing fall between steps. Call it before
     * playing, since the first call starts again whatever is playing, and again after a reload.
     */
    public void prepare(ParticleSystem system) {
        Drawable drawable = drawable(system);
        drawable.runOn(swarms.hardware());
        try (SavedState _ = state.setAside()) {
            drawable.painter().samples().forEach(painter::prepare);
        }
    }

    /**
     * Draws every effect of a system that is not hidden.
     *
     * @param view from the world to the camera, as 16 floats in OpenGL's order; it may turn and shift, but not scale
     * @param projection from the camera to clip space, in the same order
     */
    public void draw(ParticleSystem system, float[] view, float[] projection) {
        Drawable drawable = drawable(system);
        Lens lens = new Lens(matrix(view), matrix(projection), drawable.exposure());
        try (SavedState _ = state.setAside()) {
            target.adoptCurrent();
            drawable.painter()
                    .fill(list, new Sight(lens.view(), lens.projection(), target.height()), drawable.lag(), _ -> true);
            painter.paint(list, lens, target);
            swarms.endFrame();
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try (SavedState _ = state.setAside()) {
                target.close();
                painter.close();
                swarms.close();
                shaders.close();
            }
        }
    }

    /** How many shader programs have been compiled so far. */
    long links() {
        return shaders.links();
    }

    private Drawable drawable(ParticleSystem system) {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        return (Drawable) system;
    }

    private static Matrix4f matrix(float[] floats) {
        if (floats.length != 16) {
            throw new IllegalArgumentException("a matrix has 16 floats (found " + floats.length + ")");
        }
        return new Matrix4f().set(floats);
    }
}
