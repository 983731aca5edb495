package mote.editor.playback;

import java.nio.ByteBuffer;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import mote.draw.DrawList;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.Renderer;
import mote.gl.render.Shot;
import mote.swarm.Hardware;
import mote.swarm.Swarm;
import org.jspecify.annotations.Nullable;

/** The OpenGL side of a {@link Projector}: turns draw lists into pixels. It belongs to the thread that opened it. */
final class Darkroom implements Device, AutoCloseable {
    private final OffscreenContext context;
    private final Renderer renderer;

    /** Two pictures are drawn while the screen copies the two before them. */
    private final ByteBuffer[] buffers =
            Stream.generate(() -> ByteBuffer.allocateDirect(0)).limit(4).toArray(ByteBuffer[]::new);

    private final DrawList staged = new DrawList();
    private int turn;

    /** One of its own, or the targets would change size twice in a frame. */
    private @Nullable Renderer counter;

    Darkroom() throws NoContextException {
        context = OffscreenContext.open();
        try {
            renderer = new Renderer();
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    @Override
    public Hardware hardware() {
        return renderer.swarms().hardware();
    }

    @Override
    public boolean catchUp(Swarm swarm, BooleanSupplier allowed) {
        return renderer.swarms().catchUp(swarm, allowed);
    }

    /** The pixels outlast the next three calls. */
    ByteBuffer develop(DrawList effect, Shot shot, Staging staging) {
        turn = (turn + 1) % buffers.length;
        int bytes = 4 * shot.width() * shot.height();
        if (buffers[turn].capacity() < bytes) {
            // With room to spare, so that dragging a window larger does not allocate at every pixel.
            buffers[turn] = ByteBuffer.allocateDirect(bytes + bytes / 4);
        }
        ByteBuffer pixels = buffers[turn].clear().limit(bytes);
        renderer.render(
                staging.dress(effect, staged, shot.look()), staging.overdraw() ? Overdraw.shotFor(shot) : shot, pixels);
        if (staging.overdraw()) {
            Overdraw.colorIn(pixels);
        }
        return pixels;
    }

    /** Layers, averaged over the pixels that the effect covers. */
    double overdraw(DrawList effect, Shot shot) {
        counter = counter == null ? renderer.sibling() : counter;
        staged.clear();
        Overdraw.count(effect, staged);
        return Overdraw.averageOf(counter.picture(staged, Overdraw.sampleFor(shot)));
    }

    @Override
    public void close() {
        if (counter != null) {
            counter.close();
        }
        renderer.close();
        context.close();
    }
}
