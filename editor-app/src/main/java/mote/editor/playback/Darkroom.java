package mote.editor.playback;

import java.nio.ByteBuffer;
import mote.draw.DrawList;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.Renderer;
import mote.gl.render.Shot;

/** The OpenGL side of a {@link Projector}: turns draw lists into pixels. It belongs to the thread that opened it. */
final class Darkroom implements AutoCloseable {
    private final OffscreenContext context;
    private final Renderer renderer;

    /** One is drawn into while the screen copies from the other. */
    private final ByteBuffer[] buffers = {ByteBuffer.allocateDirect(0), ByteBuffer.allocateDirect(0)};

    private final DrawList staged = new DrawList();
    private int turn;

    Darkroom() throws NoContextException {
        context = OffscreenContext.open();
        try {
            renderer = new Renderer();
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    /** The pixels last until the call after next. */
    ByteBuffer develop(DrawList effect, Shot shot, Staging staging) {
        turn = 1 - turn;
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

    @Override
    public void close() {
        renderer.close();
        context.close();
    }
}
