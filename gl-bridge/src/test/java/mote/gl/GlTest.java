package mote.gl;

import static org.assertj.core.api.Assertions.assertThat;

import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.lwjgl.opengl.GL11C;

/** One real OpenGL context for all of a class's tests, none of which may leave an error in it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class GlTest {
    private OffscreenContext context;

    @BeforeAll
    protected final void openContext() throws NoContextException {
        context = OffscreenContext.open();
    }

    @AfterEach
    protected final void leavesNoError() {
        assertThat(GL11C.glGetError()).isZero();
    }

    @AfterAll
    protected final void closeContext() {
        context.close();
    }
}
