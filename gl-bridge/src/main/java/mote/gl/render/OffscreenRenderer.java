package mote.gl.render;

import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_MAX_RENDERBUFFER_SIZE;
import static org.lwjgl.opengl.GL41C.GL_MAX_SAMPLES;
import static org.lwjgl.opengl.GL41C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glReadPixels;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import mote.draw.HostCapabilities;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.gl.device.DrawListExecutor;
import mote.gl.device.HostFramebuffer;
import mote.gl.device.Readback;
import mote.gl.simulation.GpuSimulator;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.model.project.PostProcessing;
import mote.render.element.ElementList;
import mote.render.element.StageFrame;
import mote.render.pass.DrawListWriter;
import mote.render.pass.ParticlePass;
import mote.render.pass.PostProcessingPass;
import mote.render.pass.SceneBackground;
import mote.render.pass.SceneCamera;
import mote.render.pass.SceneTarget;
import mote.render.pass.StagePass;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.lwjgl.system.MemoryUtil;

/** Renders element lists into images. Create, use and close it with one context current, whose state it takes over. */
public final class OffscreenRenderer implements AutoCloseable {
    /** 8192 × 8192, which takes over 3 GB with four samples. */
    private static final long MAX_PIXELS = 1 << 26;

    private final int maxSide = Math.min(glGetInteger(GL_MAX_TEXTURE_SIZE), glGetInteger(GL_MAX_RENDERBUFFER_SIZE));
    private final int maxSamples = glGetInteger(GL_MAX_SAMPLES);
    private final GpuSimulator gpuSimulator = new GpuSimulator();
    private final DrawListExecutor executor = new DrawListExecutor();
    private final Readback readback = new Readback();
    private final DrawListWriter writer = new DrawListWriter(HostCapabilities.ShaderLanguage.GLSL_410);
    private final ParticlePass particles = new ParticlePass(writer, ParticlePass.Output.LINEAR, true);
    private final ParticlePass gammaParticles = new ParticlePass(writer, ParticlePass.Output.ANY_COLOR_SPACE, true);
    private final ParticlePass overdraw = new ParticlePass(writer, ParticlePass.Output.OVERDRAW, false);
    private final ParticlePass normals = new ParticlePass(writer, ParticlePass.Output.NORMALS, true);
    private final ParticlePass emission = new ParticlePass(writer, ParticlePass.Output.EMISSION, true);
    private final PostProcessingPass postProcessing = new PostProcessingPass(writer);
    private int drawCalls;
    private boolean closed;

    public GpuSimulator gpuSimulator() {
        return gpuSimulator;
    }

    /** How many shader programs have been compiled so far. */
    public long compiledPrograms() {
        return executor.compiledPrograms() + gpuSimulator.compiledPrograms();
    }

    /**
     * Writes opaque BGRA, top row first, at the position of a direct buffer, and leaves that position where it was.
     *
     * @throws IllegalArgumentException if the size is impossible or the buffer cannot hold it
     */
    public void render(ElementList list, FrameSettings frameSettings, ByteBuffer bgra) {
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
    public RgbaImage renderImage(ElementList list, FrameSettings frameSettings) {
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
     * Renders the particles without the environment, and with any stage as a holdout, for compositing: four floats a
     * pixel, top row first. Red, green and blue are the linear light that they show on black, and alpha is the fraction
     * of the background that they hide.
     *
     * @throws IllegalArgumentException if the size is impossible
     */
    public float[] renderWithAlpha(ElementList list, FrameSettings frameSettings, MatteSettings matte) {
        int supersampling = matte.supersampling();
        boolean isData = matte.content() == MatteSettings.Content.NORMALS;
        PostProcessing look = isData ? PostProcessing.PLAIN : frameSettings.postProcessing();
        ParticlePass pass = switch (matte.content()) {
            case COLOR -> colorPassFor(look);
            case EMISSION -> emission;
            case NORMALS -> normals;
        };
        FrameSettings large = new FrameSettings(
                frameSettings.width() * supersampling,
                frameSettings.height() * supersampling,
                frameSettings.samples(),
                frameSettings.viewpoint(),
                look,
                frameSettings.environment());
        float[] rgba = new float[byteCount(large) / (supersampling * supersampling)];
        // Multiply blending is invisible on black, so its opacity is found by comparing with a render on white.
        boolean multiplies = matte.content() == MatteSettings.Content.COLOR
                && list.runs().stream()
                        .anyMatch(run -> run.primitive().renderState().blend() == BlendMode.MULTIPLY);
        begin();
        Resource.Target onWhite = multiplies ? drawOn("on white", new Vec3(1, 1, 1), pass, list, large) : null;
        postProcessing.toMatte(
                drawOn("on black", Vec3.ZERO, pass, list, large),
                onWhite,
                look,
                supersampling,
                matte.flareFeather(),
                matte.toneMaps() && !isData);
        execute(list);
        glReadPixels(0, 0, frameSettings.width(), frameSettings.height(), GL_RGBA, GL_FLOAT, rgba);
        return rgba;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            executor.close();
            readback.close();
            gpuSimulator.close();
        }
    }

    /** Draws a frame and leaves it bound as the target, without reading it back. */
    public void draw(ElementList list, FrameSettings frameSettings) {
        begin();
        SceneCamera camera = cameraFor(frameSettings);
        SceneTarget scene = sceneFor("scene", list, frameSettings);
        SceneBackground background = drawBackground(scene, frameSettings);
        float flareFloor = 0;
        if (frameSettings.environment().grid()) {
            GroundGrid grid = GroundGrid.of(frameSettings);
            grid.draw(writer, scene, camera, background);
            flareFloor = grid.peakAbove(background.color());
        }
        StageFrame stage = frameSettings.environment().stage();
        if (stage != null && !stage.isEmpty()) {
            StagePass stagePass = new StagePass(writer, stage, list.lights(), camera, scene);
            Rgba sky = frameSettings.environment().background();
            if (frameSettings.environment().isHoldout()) {
                stagePass.drawHoldout(background.color());
            } else {
                background = stagePass.drawLit(
                        frameSettings.postProcessing().toneMapper(), new Vec3(sky.r(), sky.g(), sky.b()));
            }
        }
        ParticlePass pass = frameSettings.overdraw() ? overdraw : colorPassFor(frameSettings.postProcessing());
        drawParticles(pass, list, scene, frameSettings);
        drawCalls = pass.drawCalls();
        postProcessing.toImage(scene.resolve("resolved"), frameSettings.postProcessing(), background, flareFloor);
        execute(list);
    }

    /** Returns how many draw calls the particles of the last frame took. */
    public int drawCalls() {
        return drawCalls;
    }

    private void begin() {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        writer.begin();
        writer.endFrame();
        gpuSimulator.endFrame();
    }

    private void execute(ElementList list) {
        executor.execute(writer.finish(list), HostFramebuffer.NONE, gpuSimulator.emittersOf(writer.gpuDraws()));
    }

    private Resource.Target drawOn(
            String name, Vec3 light, ParticlePass pass, ElementList list, FrameSettings frameSettings) {
        SceneTarget scene = sceneFor(name, list, frameSettings);
        scene.clear(light);
        StageFrame stage = frameSettings.environment().stage();
        if (stage != null) {
            new StagePass(writer, stage, list.lights(), cameraFor(frameSettings), scene).drawHoldout(light);
        }
        drawParticles(pass, list, scene, frameSettings);
        return scene.resolve(name + ", resolved");
    }

    private ParticlePass colorPassFor(PostProcessing look) {
        return look.gammaBlending() ? gammaParticles : particles;
    }

    private void drawParticles(ParticlePass pass, ElementList list, SceneTarget scene, FrameSettings frameSettings) {
        Consumer<SceneTarget> draw = target -> pass.add(
                list,
                cameraFor(frameSettings),
                target,
                frameSettings.environment().light());
        if (pass.equals(gammaParticles)) {
            scene.blendInGamma(draw);
        } else {
            draw.accept(scene);
        }
    }

    private SceneTarget sceneFor(String name, ElementList list, FrameSettings frameSettings) {
        StageFrame stage = frameSettings.environment().stage();
        boolean hasOpaque = (stage != null && !stage.isEmpty())
                || list.runs().stream()
                        .anyMatch(run -> run.primitive().renderState().blend() == BlendMode.OPAQUE);
        return SceneTarget.offscreen(
                writer,
                name,
                frameSettings.width(),
                frameSettings.height(),
                frameSettings.samples() <= 1 ? 0 : Math.min(frameSettings.samples(), maxSamples),
                hasOpaque ? PixelFormat.DEPTH24 : null);
    }

    private static SceneCamera cameraFor(FrameSettings frameSettings) {
        return SceneCamera.of(
                frameSettings.viewpoint(),
                (float) frameSettings.width() / frameSettings.height(),
                frameSettings.postProcessing().exposure());
    }

    private SceneBackground drawBackground(SceneTarget scene, FrameSettings frameSettings) {
        ViewBackground environment = frameSettings.environment();
        PostProcessing.ToneMapper mapper = frameSettings.postProcessing().toneMapper();
        if (environment.backdrop() != null) {
            return SceneBackground.ofImage(writer, environment.backdrop(), environment.background(), mapper, scene);
        }
        Vec3 plain = ToneCurves.lightShownAs(environment.background(), mapper);
        scene.clear(plain);
        return new SceneBackground(plain, null);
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
