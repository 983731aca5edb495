package mote.gl.render;

import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_MAX_RENDERBUFFER_SIZE;
import static org.lwjgl.opengl.GL41C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glReadPixels;

import java.nio.ByteBuffer;
import mote.gl.device.Readback;
import mote.gl.device.RenderTexture;
import mote.gl.device.ShaderCache;
import mote.gl.postprocess.PostProcessor;
import mote.gl.postprocess.ToneCurves;
import mote.gl.scene.BackdropRenderer;
import mote.gl.scene.BackgroundUniforms;
import mote.gl.scene.CameraMatrices;
import mote.gl.scene.DrawListRenderer;
import mote.gl.scene.HdrFramebuffer;
import mote.gl.simulation.GpuSimulator;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.render.drawlist.DrawList;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Renders draw lists into images. Create, use and close it with one context current, whose state it takes over. */
public final class OffscreenRenderer implements AutoCloseable {
    /** 8192 × 8192, which takes over 3 GB with four samples. */
    private static final long MAX_PIXELS = 1 << 26;

    private final int maxSide = Math.min(glGetInteger(GL_MAX_TEXTURE_SIZE), glGetInteger(GL_MAX_RENDERBUFFER_SIZE));
    private final ShaderCache shaders;
    private final GpuSimulator gpuSimulator;
    private final boolean ownsShaders;
    private final HdrFramebuffer scene = new HdrFramebuffer();
    private final HdrFramebuffer sceneOnWhite = new HdrFramebuffer();
    private final Readback readback = new Readback();
    private final DrawListRenderer listRenderer;
    private final BackdropRenderer backdrop;
    private final PostProcessor postProcessor;
    private boolean closed;

    public OffscreenRenderer() {
        this(null);
    }

    private OffscreenRenderer(@Nullable OffscreenRenderer parent) {
        ownsShaders = parent == null;
        shaders = parent == null ? new ShaderCache() : parent.shaders;
        gpuSimulator = parent == null ? new GpuSimulator(shaders) : parent.gpuSimulator;
        listRenderer = new DrawListRenderer(shaders, gpuSimulator);
        backdrop = new BackdropRenderer(shaders);
        postProcessor = new PostProcessor(shaders);
    }

    /**
     * Returns a renderer for frames of another size, which shares this one's shaders and GPU particles. Close it first.
     */
    public OffscreenRenderer createShared() {
        return new OffscreenRenderer(this);
    }

    public GpuSimulator gpuSimulator() {
        return gpuSimulator;
    }

    /** How many shader programs have been compiled so far. */
    public long compiledPrograms() {
        return shaders.compiledPrograms();
    }

    /**
     * Writes opaque BGRA, top row first, at the position of a direct buffer, and leaves that position where it was.
     *
     * @throws IllegalArgumentException if the size is impossible or the buffer cannot hold it
     */
    public void render(DrawList list, FrameSettings frameSettings, ByteBuffer bgra) {
        int bytes = byteCount(frameSettings);
        if (!bgra.isDirect() || bgra.isReadOnly() || bgra.remaining() < bytes) {
            throw new IllegalArgumentException("the picture needs a writable direct buffer of " + bytes + " bytes");
        }
        draw(list, frameSettings);
        readback.read(frameSettings.width(), frameSettings.height(), bgra);
    }

    /**
     * Renders an opaque image.
     *
     * @throws IllegalArgumentException if the size is impossible
     */
    public RgbaImage renderImage(DrawList list, FrameSettings frameSettings) {
        byte[] rgba = new byte[byteCount(frameSettings)];
        ByteBuffer read = MemoryUtil.memAlloc(rgba.length);
        try {
            draw(list, frameSettings);
            glReadPixels(0, 0, frameSettings.width(), frameSettings.height(), GL_RGBA, GL_UNSIGNED_BYTE, read);
            read.get(0, rgba);
        } finally {
            MemoryUtil.memFree(read);
        }
        return new RgbaImage(frameSettings.width(), frameSettings.height(), 4, rgba);
    }

    /**
     * Renders the particles without the environment, for compositing: four floats a pixel, top row first. Red, green
     * and blue are the linear light that they show on black, and alpha is the fraction of the background that they
     * hide.
     *
     * @param supersampling how many pixels to draw for each one, along each side
     * @param flareFeather the fraction of the width over which the flare fades out towards each side
     * @throws IllegalArgumentException if the size is impossible
     */
    public float[] renderWithAlpha(DrawList list, FrameSettings frameSettings, int supersampling, float flareFeather) {
        FrameSettings large = new FrameSettings(
                frameSettings.width() * supersampling,
                frameSettings.height() * supersampling,
                frameSettings.samples(),
                frameSettings.viewpoint(),
                frameSettings.postProcessing(),
                ViewBackground.BLACK);
        float[] rgba = new float[byteCount(large) / (supersampling * supersampling)];
        // Multiply blending is invisible on black, so its opacity is found by comparing with a render on white.
        boolean multiplies = list.runs().stream()
                .anyMatch(run -> run.primitive().renderState().blend() == BlendMode.MULTIPLY);
        RenderTexture onWhite = multiplies ? drawOn(sceneOnWhite, new Vec3(1, 1, 1), list, large) : null;
        postProcessor.applyWithAlpha(
                drawOn(scene, Vec3.ZERO, list, large),
                onWhite,
                frameSettings.postProcessing(),
                supersampling,
                flareFeather);
        listRenderer.endFrame();
        glReadPixels(0, 0, frameSettings.width(), frameSettings.height(), GL_RGBA, GL_FLOAT, rgba);
        return rgba;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            postProcessor.close();
            listRenderer.close();
            backdrop.close();
            scene.close();
            sceneOnWhite.close();
            readback.close();
            if (ownsShaders) {
                gpuSimulator.close();
                shaders.close();
            }
        }
    }

    /** Draws a frame and leaves it bound as the target, without reading it back. */
    public void draw(DrawList list, FrameSettings frameSettings) {
        CameraMatrices camera = cameraFor(frameSettings);
        BackgroundUniforms background = begin(frameSettings);
        float flareFloor = 0;
        if (frameSettings.environment().grid()) {
            GroundGrid grid = GroundGrid.of(frameSettings);
            grid.draw(shaders, camera, background);
            flareFloor = grid.peakAbove(background.darkest());
        }
        listRenderer.render(list, camera, scene);
        listRenderer.endFrame();
        postProcessor.apply(scene.resolve(), frameSettings.postProcessing(), background, flareFloor);
    }

    private RenderTexture drawOn(HdrFramebuffer target, Vec3 light, DrawList list, FrameSettings frameSettings) {
        CameraMatrices camera = cameraFor(frameSettings);
        target.begin(frameSettings.width(), frameSettings.height(), frameSettings.samples(), light);
        listRenderer.render(list, camera, target);
        return target.resolve();
    }

    private CameraMatrices cameraFor(FrameSettings frameSettings) {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        return CameraMatrices.of(
                frameSettings.viewpoint(),
                (float) frameSettings.width() / frameSettings.height(),
                frameSettings.postProcessing().exposure());
    }

    private BackgroundUniforms begin(FrameSettings frameSettings) {
        ViewBackground environment = frameSettings.environment();
        Vec3 plain = ToneCurves.lightShownAs(
                environment.background(), frameSettings.postProcessing().toneMapper());
        scene.begin(frameSettings.width(), frameSettings.height(), frameSettings.samples(), plain);
        BackgroundUniforms background = new BackgroundUniforms(
                plain,
                environment.backdrop() == null
                        ? null
                        : backdrop.draw(
                                environment.backdrop(),
                                environment.background(),
                                frameSettings.postProcessing().toneMapper(),
                                scene));
        backdrop.endFrame();
        return background;
    }

    private int byteCount(FrameSettings frameSettings) {
        int width = frameSettings.width();
        int height = frameSettings.height();
        if (Math.min(width, height) < 1 || Math.max(width, height) > maxSide || (long) width * height > MAX_PIXELS) {
            throw new IllegalArgumentException("cannot draw " + width + "x" + height
                    + " pixels: a picture may have 1 to " + maxSide + " along a side, and as many as 8192x8192 in all");
        }
        return 4 * width * height;
    }
}
