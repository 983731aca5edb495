package mote.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration.GLEmulation;
import com.badlogic.gdx.graphics.GL30;
import org.lwjgl.glfw.GLFW;

/** Runs code in a libGDX application, and fails it if it causes an OpenGL error. */
public enum TestWindow {
    GL(false, 0),
    GL_MULTISAMPLED(false, 4),
    ES(true, 0),
    ES_MULTISAMPLED(true, 4);

    public static final int SIZE = 128;

    private final boolean isEs;
    private final int samples;

    /** Test code. */
    public interface Body {
        void run() throws Exception;
    }

    TestWindow(boolean isEs, int samples) {
        this.isEs = isEs;
        this.samples = samples;
    }

    public void run(Body body) {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(GLEmulation.GL30, 4, 1);
        configuration.setWindowedMode(SIZE, SIZE);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 8, samples);
        configuration.setInitialVisible(false);
        configuration.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        Body checked = () -> {
                            assertThat(Gl.get(GL30.GL_SAMPLES)).isEqualTo(samples);
                            body.run();
                        };
                        runChecked(isEs ? () -> inNewEsContext(checked) : checked);
                        Gdx.app.exit();
                    }
                },
                configuration);
    }

    /**
     * libGDX's desktop back end cannot ask for OpenGL ES 3.0, but its calls go to whichever context is current. One
     * that OpenGL ES lacks is an error there.
     */
    void inNewEsContext(Body body) {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "only Mesa is sure to have OpenGL ES");
        long before = GLFW.glfwGetCurrentContext();
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_CREATION_API, GLFW.GLFW_EGL_CONTEXT_API);
        GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_OPENGL_ES_API);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_SAMPLES, samples);
        long window = GLFW.glfwCreateWindow(SIZE, SIZE, "", 0, 0);
        assertThat(window).isNotZero();
        GLFW.glfwMakeContextCurrent(window);
        try {
            String version = Gdx.gl.glGetString(GL30.GL_VERSION);
            assertThat(version).startsWith(version.contains("Mesa") ? "OpenGL ES 3.0" : "OpenGL ES 3");
            runChecked(body);
        } finally {
            GLFW.glfwMakeContextCurrent(before);
            GLFW.glfwDestroyWindow(window);
        }
    }

    private static void runChecked(Body body) {
        try {
            body.run();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
        assertThat(Gdx.gl.glGetError()).as("OpenGL's error").isZero();
    }
}
