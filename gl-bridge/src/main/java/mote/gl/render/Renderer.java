package mote.gl.render;

import static org.lwjgl.opengl.GL41C.GL_FLOAT;
import static org.lwjgl.opengl.GL41C.GL_MAX_RENDERBUFFER_SIZE;
import static org.lwjgl.opengl.GL41C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL41C.GL_RGBA;
import static org.lwjgl.opengl.GL41C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL41C.glReadPixels;

import java.nio.ByteBuffer;
import mote.asset.Pixels;
import mote.draw.DrawList;
import mote.gl.device.Readback;
import mote.gl.device.Shaders;
import mote.gl.device.Surface;
import mote.gl.look.Developer;
import mote.gl.look.ToneCurves;
import mote.gl.scene.Backdrop;
import mote.gl.scene.Background;
import mote.gl.scene.Lens;
import mote.gl.scene.ScenePainter;
import mote.gl.scene.SceneTarget;
import mote.gl.swarm.Swarms;
import mote.project.Blend;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Draws lists into pictures. Create, use and close it with one context current, whose state it takes over. */
public final class Renderer implements AutoCloseable {
    /** 8192 × 8192, which takes over 3 GB with four samples. */
    private static final long MAXIMUM_PIXELS = 1 << 26;

    private final int maximumSide = Math.min(glGetInteger(GL_MAX_TEXTURE_SIZE), glGetInteger(GL_MAX_RENDERBUFFER_SIZE));
    private final Shaders shaders;
    private final Swarms swarms;
    private final boolean ownsShaders;
    private final SceneTarget scene = new SceneTarget();
    private final SceneTarget sceneOnWhite = new SceneTarget();
    private final Readback readback = new Readback();
    private final ScenePainter painter;
    private final Backdrop backdrop;
    private final Developer developer;
    private boolean closed;

    public Renderer() {
        this(null);
    }

    private Renderer(@Nullable Renderer elder) {
        ownsShaders = elder == null;
        shaders = elder == null ? new Shaders() : elder.shaders;
        swarms = elder == null ? new Swarms(shaders) : elder.swarms;
        painter = new ScenePainter(shaders, swarms);
        backdrop = new Backdrop(shaders);
        developer = new Developer(shaders);
    }

    /** One for pictures of another size, which shares this one's shaders and GPU particles. Close it first. */
    public Renderer sibling() {
        return new Renderer(this);
    }

    public Swarms swarms() {
        return swarms;
    }

    /** How many shader programs have been compiled so far. */
    public long links() {
        return shaders.links();
    }

    /**
     * Writes opaque BGRA, top row first, at the position of a direct buffer, and leaves that position where it was.
     *
     * @throws IllegalArgumentException if the size is impossible or the buffer cannot hold it
     */
    public void render(DrawList list, Shot shot, ByteBuffer bgra) {
        int bytes = byteCount(shot);
        if (!bgra.isDirect() || bgra.isReadOnly() || bgra.remaining() < bytes) {
            throw new IllegalArgumentException("the picture needs a writable direct buffer of " + bytes + " bytes");
        }
        draw(list, shot);
        readback.read(shot.width(), shot.height(), bgra);
    }

    /**
     * An opaque picture.
     *
     * @throws IllegalArgumentException if the size is impossible
     */
    public Pixels picture(DrawList list, Shot shot) {
        byte[] rgba = new byte[byteCount(shot)];
        ByteBuffer read = MemoryUtil.memAlloc(rgba.length);
        try {
            draw(list, shot);
            glReadPixels(0, 0, shot.width(), shot.height(), GL_RGBA, GL_UNSIGNED_BYTE, read);
            read.get(0, rgba);
        } finally {
            MemoryUtil.memFree(read);
        }
        return new Pixels(shot.width(), shot.height(), 4, rgba);
    }

    /**
     * The particles without the shot's stage, to be laid over another picture: four floats a pixel, top row first. Red,
     * green and blue are the linear light that they show on black, and alpha is the share of the background that they
     * hide.
     *
     * @param supersampling how many pixels to draw for each one, along each side
     * @param flareFeather the share of the width over which the flare fades out towards each side
     * @throws IllegalArgumentException if the size is impossible
     */
    public float[] matte(DrawList list, Shot shot, int supersampling, float flareFeather) {
        Shot large = new Shot(
                shot.width() * supersampling,
                shot.height() * supersampling,
                shot.samples(),
                shot.viewpoint(),
                shot.look(),
                Stage.BLACK);
        float[] rgba = new float[byteCount(large) / (supersampling * supersampling)];
        // Multiplying leaves no trace on black, so what it hides is found by comparing with white.
        boolean multiplies =
                list.runs().stream().anyMatch(run -> run.primitive().material().blend() == Blend.MULTIPLY);
        Surface onWhite = multiplies ? paintOn(sceneOnWhite, new Vec3(1, 1, 1), list, large) : null;
        developer.matte(paintOn(scene, Vec3.ZERO, list, large), onWhite, shot.look(), supersampling, flareFeather);
        swarms.endFrame();
        glReadPixels(0, 0, shot.width(), shot.height(), GL_RGBA, GL_FLOAT, rgba);
        return rgba;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            developer.close();
            painter.close();
            backdrop.close();
            scene.close();
            sceneOnWhite.close();
            readback.close();
            if (ownsShaders) {
                swarms.close();
                shaders.close();
            }
        }
    }

    /** Draws a picture, and leaves it on the device as the target. */
    public void draw(DrawList list, Shot shot) {
        Lens lens = lensFor(shot);
        Background background = begin(shot);
        float flareFloor = 0;
        if (shot.stage().grid()) {
            GroundGrid grid = GroundGrid.of(shot);
            grid.draw(shaders, lens, background);
            flareFloor = grid.peakAbove(background.darkest());
        }
        painter.paint(list, lens, scene);
        swarms.endFrame();
        developer.develop(scene.resolve(), shot.look(), background, flareFloor);
    }

    private Surface paintOn(SceneTarget target, Vec3 light, DrawList list, Shot shot) {
        Lens lens = lensFor(shot);
        target.begin(shot.width(), shot.height(), shot.samples(), light);
        painter.paint(list, lens, target);
        return target.resolve();
    }

    private Lens lensFor(Shot shot) {
        if (closed) {
            throw new IllegalStateException("the renderer is closed");
        }
        return Lens.of(
                shot.viewpoint(),
                (float) shot.width() / shot.height(),
                shot.look().exposure());
    }

    private Background begin(Shot shot) {
        Stage stage = shot.stage();
        Vec3 plain = ToneCurves.lightShownAs(stage.background(), shot.look().toneMapper());
        scene.begin(shot.width(), shot.height(), shot.samples(), plain);
        Background background = new Background(
                plain,
                stage.backdrop() == null
                        ? null
                        : backdrop.draw(
                                stage.backdrop(),
                                stage.background(),
                                shot.look().toneMapper(),
                                scene));
        backdrop.endFrame();
        return background;
    }

    private int byteCount(Shot shot) {
        int width = shot.width();
        int height = shot.height();
        if (Math.min(width, height) < 1
                || Math.max(width, height) > maximumSide
                || (long) width * height > MAXIMUM_PIXELS) {
            throw new IllegalArgumentException(
                    "cannot draw " + width + "x" + height + " pixels: a picture may have 1 to " + maximumSide
                            + " along a side, and as many as 8192x8192 in all");
        }
        return 4 * width * height;
    }
}
