package mote.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import mote.draw.Viewport;

/** Calls that {@link GL30} has only with buffers or in pairs. They are for the rendering thread alone. */
final class Gl {
    /** libGDX asks for room for 16 values in any query. */
    private static final IntBuffer RESULT = BufferUtils.newIntBuffer(16);

    private Gl() {}

    /** Runs a query, and returns its first value. */
    static int query(Consumer<IntBuffer> query) {
        query.accept(RESULT.clear());
        return RESULT.get(0);
    }

    static int get(int name) {
        return query(out -> Gdx.gl30.glGetIntegerv(name, out));
    }

    static Viewport viewport() {
        return new Viewport(get(GL30.GL_VIEWPORT), RESULT.get(1), RESULT.get(2), RESULT.get(3));
    }

    static void enable(int capability, boolean isEnabled) {
        if (isEnabled) {
            Gdx.gl30.glEnable(capability);
        } else {
            Gdx.gl30.glDisable(capability);
        }
    }
}
