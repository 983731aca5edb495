package mote.gl.context;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_ROBUSTNESS;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_FORWARD_COMPAT;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDefaultWindowHints;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import java.util.Objects;
import java.util.Optional;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** The context of a window that is never shown. The window belongs to the {@link GlfwThread}. */
final class GlfwContext implements NativeContext {
    private long window;

    @Override
    public void makeCurrent() throws NoContextException {
        Optional<NoContextException> failure =
                GlfwThread.call(() -> createWindow() ? Optional.empty() : Optional.of(failure()));
        if (failure.isPresent()) {
            throw failure.get();
        }
        glfwMakeContextCurrent(window);
    }

    private boolean createWindow() {
        if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
            // Probing for a Wayland that is not there prints an error.
            glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        }
        if (!glfwInit()) {
            return false;
        }
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);

        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
        for (int i = 0; i < MINOR_VERSIONS.size() && window == 0; i++) {
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, MINOR_VERSIONS.get(i));
            window = glfwCreateWindow(1, 1, "Mote", 0, 0);
        }
        return window != 0;
    }

    /** GLFW stays initialised, because terminating it would destroy every other window of its own. */
    @Override
    public void close() {
        if (window != 0) {
            glfwMakeContextCurrent(0);
            window = GlfwThread.call(() -> {
                glfwDestroyWindow(window);
                return 0L;
            });
        }
    }

    private static NoContextException failure() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return new NoContextException(
                    Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "no reason was given"));
        }
    }
}
