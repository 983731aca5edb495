package mote.gl.context;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.system.windows.MSG;
import org.lwjgl.system.windows.User32;

/**
 * The thread that owns GLFW's hidden windows. GLFW is not thread-safe, and on Windows a window's thread must keep
 * answering messages, or any program that broadcasts one waits for it. A thread that draws is too busy for that.
 */
final class GlfwThread {
    private static final long POLL_MILLIS = 50;

    private static final ScheduledExecutorService THREAD = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("mote-glfw").daemon().factory());

    static {
        if (Platform.get() == Platform.WINDOWS) {
            var unused = THREAD.scheduleWithFixedDelay(GlfwThread::pumpMessages, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private GlfwThread() {}

    /**
     * Waits for the result, even if interrupted. What the task throws is the cause of a {@link CompletionException}.
     */
    static <T> T call(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, THREAD).join();
    }

    /** GLFW's own polling would also touch the windows of a game in the same process. */
    private static void pumpMessages() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            MSG message = MSG.malloc(stack);
            while (User32.PeekMessage(message, 0, 0, 0, User32.PM_REMOVE)) {
                User32.DispatchMessage(message);
            }
        }
    }
}
