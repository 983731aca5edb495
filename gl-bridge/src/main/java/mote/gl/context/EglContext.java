package mote.gl.context;

import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY;
import static org.lwjgl.egl.EGL15.EGL_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.egl.EGL15.EGL_NONE;
import static org.lwjgl.egl.EGL15.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL15.EGL_NO_RESET_NOTIFICATION;
import static org.lwjgl.egl.EGL15.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL15.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL15.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL15.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL15.eglBindAPI;
import static org.lwjgl.egl.EGL15.eglChooseConfig;
import static org.lwjgl.egl.EGL15.eglCreateContext;
import static org.lwjgl.egl.EGL15.eglDestroyContext;
import static org.lwjgl.egl.EGL15.eglGetError;
import static org.lwjgl.egl.EGL15.eglInitialize;
import static org.lwjgl.egl.EGL15.eglMakeCurrent;
import static org.lwjgl.egl.EGL15.eglReleaseThread;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A context that needs no display server. */
final class EglContext implements NativeContext {
    private static final int PLATFORM_SURFACELESS = 0x31DD;

    private static final int PLATFORM_DEVICE = 0x313F;

    private long display;
    private long context;

    @Override
    public void makeCurrent() throws NoContextException {
        long getPlatformDisplay = EGL.getCapabilities().eglGetPlatformDisplay;
        if (getPlatformDisplay == 0) {
            throw new NoContextException("the library is older than EGL 1.5");
        }
        // LWJGL's own binding refuses the null native display that this platform requires.
        display = JNI.callPPP(PLATFORM_SURFACELESS, 0L, 0L, getPlatformDisplay);
        if (!isInitialised()) {
            // NVIDIA's older drivers support only the device platform.
            display = JNI.callPPP(PLATFORM_DEVICE, firstDevice(), 0L, getPlatformDisplay);
            require(isInitialised(), "no driver works without a display");
        }
        require(eglBindAPI(EGL_OPENGL_API), "the driver has no desktop OpenGL");
        // A driver reports resets only on request, and one that cannot report them rejects the request.
        for (int onReset : new int[] {EGL_LOSE_CONTEXT_ON_RESET, EGL_NO_RESET_NOTIFICATION}) {
            for (int i = 0; i < MINOR_VERSIONS.size() && context == 0; i++) {
                context = create(MINOR_VERSIONS.get(i), onReset);
            }
        }
        require(context != 0, "the driver has no OpenGL 4.1");
        require(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context), "the driver needs a window");
    }

    /** The display stays initialised, because every context in the process shares it. */
    @Override
    public void close() {
        if (context != 0) {
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            eglDestroyContext(display, context);
            eglReleaseThread();
            context = 0;
        }
    }

    private long create(int minorVersion, int onReset) throws NoContextException {
        return eglCreateContext(display, configuration(), EGL_NO_CONTEXT, new int[] {
            EGL_CONTEXT_MAJOR_VERSION,
            4,
            EGL_CONTEXT_MINOR_VERSION,
            minorVersion,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY,
            onReset,
            EGL_NONE
        });
    }

    private boolean isInitialised() {
        return display != 0 && eglInitialize(display, new int[1], new int[1]);
    }

    private static long firstDevice() throws NoContextException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.callocPointer(1);
            require(
                    EGL.getCapabilities().eglQueryDevicesEXT != 0
                            && EXTDeviceEnumeration.eglQueryDevicesEXT(devices, stack.ints(0))
                            && devices.get(0) != 0,
                    "no driver works without a display");
            return devices.get(0);
        }
    }

    private long configuration() throws NoContextException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer wanted =
                    stack.ints(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE);
            PointerBuffer found = stack.mallocPointer(1);
            IntBuffer count = stack.ints(0);
            require(eglChooseConfig(display, wanted, found, count) && count.get(0) > 0, "no pixel format fits");
            return found.get(0);
        }
    }

    private static void require(boolean done, String otherwise) throws NoContextException {
        if (!done) {
            throw new NoContextException(otherwise + " (error 0x" + Integer.toHexString(eglGetError()) + ")");
        }
    }
}
