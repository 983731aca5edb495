package mote.gl;

import static org.lwjgl.opengl.GL41C.GL_VERSION;
import static org.lwjgl.opengl.GL41C.glGetString;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import mote.api.ParticleSystem;
import mote.gl.device.SavedGlState;
import mote.gl.device.ShaderCache;
import mote.gl.scene.CameraMatrices;
import mote.gl.scene.DrawListRenderer;
import mote.gl.scene.HostFramebuffer;
import mote.gl.simulation.GpuSimulator;
import mote.gl.simulation.TextureUnits;
import mote.render.build.CameraView;
import mote.render.build.DrawListBuilder;
import mote.render.build.DrawListSource;
import mote.render.drawlist.DrawList;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL;

/**
 * Draws particle systems into the current framebuffer and viewport, testing against its depth. Every call, the
 * constructor and {@link #close} too, needs the same context current, of OpenGL 4.1 or later, and leaves that context's
 * state as it found it.
 *
 * <p>It writes linear light, times the effect's exposure, and expects depth to grow with distance. Bloom and tone
 * mapping are left to the game.
 */
public final class EffectRenderer implements AutoCloseable {
    private final ShaderCache shaders;
    private final GpuSimulator gpuSimulator;
    private final DrawListRenderer listRenderer;
    private final HostFramebuffer target;
    private final SavedGlState state;
    private final DrawList list = new DrawList();

    /** A game does not say where its frames end, so one is taken to end when a system is drawn again. */
    private final Set<ParticleSystem> drawnInFrame = Collections.newSetFromMap(new WeakHashMap<>());

    /** What keeps each prepared system's textures uploaded. Preparing it again lets go of its earlier ones. */
    private final Map<ParticleSystem, Object> textureOwners = new WeakHashMap<>();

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
        state = new SavedGlState(TextureUnits.COUNT);
        try (SavedGlState _ = state.save()) {
            shaders = new ShaderCache();
            gpuSimulator = new GpuSimulator(shaders);
            listRenderer = new DrawListRenderer(shaders, gpuSimulator);
            target = new HostFramebuffer();
        }
    }

    /**
     * Compiles every shader and uploads every texture that a system can need, so that playing an effect causes no
     * stall. The textures stay until the system is garbage collected. It also moves GPU and stateless emitters off the
     * CPU, and lets frames be interpolated between steps. Call it before playing, since the first call restarts
     * whatever is playing, and again after a reload or after {@linkplain ParticleSystem#preload preloading} more
     * libraries.
     */
    public void prepare(ParticleSystem system) {
        DrawListSource source = sourceOf(system);
        source.setGpuCapabilities(gpuSimulator.capabilities());
        try (SavedGlState _ = state.save()) {
            Object owner = new Object();
            textureOwners.put(system, owner);
            source.builder().sampleRuns().forEach(run -> listRenderer.prepare(run, owner));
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
        DrawListSource source = sourceOf(system);
        CameraMatrices camera = new CameraMatrices(matrix(view), matrix(projection), source.exposure());
        try (SavedGlState _ = state.save()) {
            if (!drawnInFrame.add(system)) {
                listRenderer.endFrame();
                drawnInFrame.clear();
                drawnInFrame.add(system);
            }
            target.beginFrame();
            source.builder()
                    .fill(
                            list,
                            new CameraView(camera.view(), camera.projection(), target.height()),
                            layerMask,
                            _ -> true);
            listRenderer.render(list, camera, target);
        }
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            try (SavedGlState _ = state.save()) {
                target.close();
                listRenderer.close();
                gpuSimulator.close();
                shaders.close();
            }
        }
    }

    /** How many shader programs have been compiled so far. */
    long compiledPrograms() {
        return shaders.compiledPrograms();
    }

    private DrawListSource sourceOf(ParticleSystem system) {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        return (DrawListSource) system;
    }

    private static Matrix4f matrix(float[] floats) {
        if (floats.length != 16) {
            throw new IllegalArgumentException("a matrix has 16 floats (found " + floats.length + ")");
        }
        return new Matrix4f().set(floats);
    }
}
