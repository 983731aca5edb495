package mote.gl;

import static org.lwjgl.opengl.GL41C.GL_UPPER_LEFT;
import static org.lwjgl.opengl.GL41C.GL_VERSION;
import static org.lwjgl.opengl.GL41C.glGetString;
import static org.lwjgl.opengl.GL45C.GL_CLIP_DEPTH_MODE;
import static org.lwjgl.opengl.GL45C.GL_CLIP_ORIGIN;
import static org.lwjgl.opengl.GL45C.GL_ZERO_TO_ONE;

import mote.api.DrawListBuilder;
import mote.api.ParticleSystem;
import mote.api.internal.DrawListBuilderImpl;
import mote.draw.Camera;
import mote.draw.ColorSpace;
import mote.draw.DrawList;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.gl.device.DrawListExecutor;
import mote.gl.device.HostFramebuffer;
import mote.gl.device.SavedGlState;
import mote.gl.simulation.GpuSimulator;
import mote.render.element.LightList;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/**
 * Draws particle systems into the current framebuffer's first draw buffer and viewport, under its depth, scissor and
 * stencil tests. It writes no stencil values. Every call, the constructor and {@link #close} too, needs the same
 * context current, of OpenGL 4.1 or later, and leaves that context's state as it found it.
 *
 * <p>Reversed depth and clip control are recognised. So is the target's {@linkplain #setColorSpace colour space}.
 */
public final class EffectRenderer implements AutoCloseable {
    private final SavedGlState state = new SavedGlState();
    private final GpuSimulator gpuSimulator;
    private final DrawListExecutor executor;
    private final DrawListBuilderImpl builder;

    private @Nullable ColorSpace colorSpace;
    private DrawList.Floats lights = new LightList();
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
        state.save();
        try (state) {
            gpuSimulator = new GpuSimulator();
            executor = new DrawListExecutor();
        }
        builder = new DrawListBuilderImpl(
                new HostCapabilities(HostCapabilities.ShaderLanguage.GLSL_410, true, true, true),
                gpuSimulator.capabilities());
        builder.onEndFrame(gpuSimulator::endFrame);
    }

    /**
     * Compiles every shader and uploads every texture that a system's particles can need, so that playing an effect
     * causes no stall. They stay until the system is garbage collected. It also moves GPU and stateless emitters off
     * the CPU, and lets frames be interpolated between steps. Call it before playing, since the first call restarts
     * whatever is playing, and again after a reload or after {@linkplain ParticleSystem#preload preloading} more
     * libraries.
     */
    public void prepare(ParticleSystem system) {
        requireOpen();
        state.save();
        try (state) {
            execute(builder.prepare(system), HostFramebuffer.NONE);
            builder.gpuDraws().forEach(draw -> gpuSimulator.compile(draw.item()));
        }
    }

    /**
     * Draws every effect of a system that is not hidden.
     *
     * @param view from the world to the camera, as 16 floats in OpenGL's order; it may rotate and translate, but not
     *     scale
     * @param projection from the camera to clip space, in the same order
     */
    public void draw(ParticleSystem system, float[] view, float[] projection) {
        draw(system, view, projection, DrawListBuilder.ALL_LAYERS);
    }

    /** Draws only those that are on one of the {@linkplain mote.api.PlayingEffect#setLayers layers} of a mask. */
    public void draw(ParticleSystem system, float[] view, float[] projection, int layerMask) {
        requireOpen();
        Camera camera =
                new Camera(view, projection.clone(), SavedGlState.clipControl(GL_CLIP_DEPTH_MODE) == GL_ZERO_TO_ONE);
        // The origin is moved to the bottom while Mote draws, so the projection makes up for it.
        for (int y = 1; y < 16 && SavedGlState.clipControl(GL_CLIP_ORIGIN) == GL_UPPER_LEFT; y += 4) {
            camera.projection()[y] = -projection[y];
        }
        HostFramebuffer host = HostFramebuffer.current();
        HostTarget target = host.describe(colorSpace);
        state.save();
        try (state) {
            execute(builder.build(system, camera, target, layerMask), host.encodingFor(target.colorSpace()));
        }
    }

    /**
     * Sets whether {@link #draw} applies the bloom, flare and tone mapping of the system's first library, as the editor
     * does, for a game that has none of its own. What the game has drawn keeps its colours. The default is false.
     */
    public void setPostProcessing(boolean applies) {
        builder.setPostProcessing(applies);
    }

    /**
     * Says what the values in the target mean. By default, and for null, a window or an sRGB texture holds sRGB,
     * encoded by the hardware if {@code GL_FRAMEBUFFER_SRGB} is on, and any other target holds linear light.
     */
    public void setColorSpace(@Nullable ColorSpace space) {
        colorSpace = space;
    }

    /**
     * Returns the particles that were lights in the last draw, as {@link DrawList#lights} has them, for the game's own
     * scene.
     */
    public DrawList.Floats lights() {
        return lights;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            state.save();
            try (state) {
                executor.close();
                gpuSimulator.close();
            }
        }
    }

    /** How many shader programs have been compiled so far. */
    long compiledPrograms() {
        return executor.compiledPrograms() + gpuSimulator.compiledPrograms();
    }

    private void execute(DrawList list, HostFramebuffer host) {
        lights = list.lights();
        executor.execute(list, host, gpuSimulator.emittersOf(builder.gpuDraws()));
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
    }
}
