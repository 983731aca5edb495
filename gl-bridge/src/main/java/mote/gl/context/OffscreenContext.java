package mote.gl.context;

import static org.lwjgl.opengl.ARBRobustness.glGetGraphicsResetStatusARB;
import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL11C.glGetError;
import static org.lwjgl.opengl.GL41C.GL_RENDERER;
import static org.lwjgl.opengl.GL41C.GL_VERSION;
import static org.lwjgl.opengl.GL41C.glGetString;
import static org.lwjgl.opengl.GL45C.GL_CONTEXT_LOST;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Platform;

/**
 * An OpenGL core context of version 4.1 or later. Open, use and close it on one thread.
 *
 * <p>The system property {@code mote.gl.context} forces one backend: {@code egl}, {@code glfw}, {@code cgl}, or
 * {@code none} to behave like a machine without OpenGL.
 */
public final class OffscreenContext implements AutoCloseable {
    private static final String PROPERTY = "mote.gl.context";

    private enum Backend {
        EGL,
        GLFW,
        CGL
    }

    private final NativeContext context;
    private final String description;
    private boolean closed;

    private OffscreenContext(NativeContext context, String description) {
        this.context = context;
        this.description = description;
    }

    /** Tries each backend that this system has, and leaves the first that works current on the calling thread. */
    public static OffscreenContext open() throws NoContextException {

        StringBuilder message = new StringBuilder("Mote needs OpenGL 4.1 to draw, and could not start it.\n");
        for (Backend backend : backends()) {
            try {
                return open(backend);
            } catch (NoContextException e) {
                message.append("Tried %s: %s\n".formatted(backend, e.getMessage()));
            } catch (LinkageError | RuntimeException e) {
                // LWJGL loads libraries in static initialisers, so a missing one surfaces in any of these forms.
                message.append("Tried %s: a library is missing or unusable (%s)\n".formatted(backend, rootCause(e)));
            }
        }
        throw new NoContextException(message + advice());
    }

    /** The renderer, its OpenGL version and the backend, on one line. */
    public String description() {
        return description;
    }

    /**
     * Whether the driver has dropped this context or run out of memory, as after a reset or a sleep. Every object of
     * the context is then gone or undefined, and only a new context helps.
     */
    public boolean isLost() {
        int error = glGetError();
        return error == GL_CONTEXT_LOST
                || error == GL_OUT_OF_MEMORY
                || glGetString(GL_VERSION) == null
                || (GL.getCapabilities().GL_ARB_robustness && glGetGraphicsResetStatusARB() != GL_NO_ERROR);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            GL.setCapabilities(null);
            context.close();
        }
    }

    private static OffscreenContext open(Backend backend) throws NoContextException {
        NativeContext context = switch (backend) {
            case EGL -> new EglContext();
            case GLFW -> new GlfwContext();
            case CGL -> new CglContext();
        };
        try {
            context.makeCurrent();
            if (!GL.createCapabilities().OpenGL41) {
                throw new NoContextException("the driver has only OpenGL " + glGetString(GL_VERSION));
            }
            return new OffscreenContext(
                    context,
                    "%s, OpenGL %s, through %s".formatted(glGetString(GL_RENDERER), glGetString(GL_VERSION), backend));
        } catch (NoContextException | LinkageError | RuntimeException e) {
            context.close();
            throw e;
        }
    }

    private static List<Backend> backends() throws NoContextException {
        String forced = System.getProperty(PROPERTY, "");
        return switch (forced.toLowerCase(Locale.ROOT)) {
            case "" ->
                switch (Platform.get()) {
                    case WINDOWS -> List.of(Backend.GLFW);
                    case MACOSX -> List.of(Backend.CGL);
                    default -> List.of(Backend.EGL, Backend.GLFW);
                };
            case "egl" -> List.of(Backend.EGL);
            case "glfw" -> List.of(Backend.GLFW);
            case "cgl" -> List.of(Backend.CGL);
            case "none" ->
                throw new NoContextException(
                        "OpenGL is switched off by -D" + PROPERTY + "=none. Start Mote without that option to draw.");
            default ->
                throw new NoContextException(PROPERTY + " must be egl, glfw, cgl or none (found \"" + forced + "\").");
        };
    }

    private static String advice() {
        return switch (Platform.get()) {
            case WINDOWS -> "Install the newest driver from the maker of your graphics card.";
            case MACOSX -> "Update macOS, which includes OpenGL. A virtual machine may have none.";
            default ->
                "Install your graphics driver or Mesa. On Debian and Ubuntu:"
                        + " sudo apt install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri";
        };
    }

    private static String rootCause(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause != null
                ? rootCause(cause)
                : Objects.requireNonNullElse(
                        failure.getMessage(), failure.getClass().getSimpleName());
    }
}
