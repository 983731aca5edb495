package mote.gl.context;

import static org.lwjgl.opengl.CGL.CGLChoosePixelFormat;
import static org.lwjgl.opengl.CGL.CGLCreateContext;
import static org.lwjgl.opengl.CGL.CGLDestroyContext;
import static org.lwjgl.opengl.CGL.CGLDestroyPixelFormat;
import static org.lwjgl.opengl.CGL.CGLErrorString;
import static org.lwjgl.opengl.CGL.CGLSetCurrentContext;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;

/** A context for macOS, made without a window: a window would need the first thread, which JavaFX owns. */
final class CglContext implements NativeContext {
    private static final int OPENGL_PROFILE = 99;
    private static final int CORE_4_1 = 0x4100;
    private static final int ALLOW_OFFLINE_RENDERERS = 96;

    private long context;

    @Override
    public void makeCurrent() throws NoContextException {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer wanted = stack.ints(OPENGL_PROFILE, CORE_4_1, ALLOW_OFFLINE_RENDERERS, 0);
            PointerBuffer format = stack.callocPointer(1);
            require(CGLChoosePixelFormat(wanted, format, stack.ints(0)));
            if (format.get(0) == 0) {
                throw new NoContextException("no renderer has OpenGL 4.1");
            }
            PointerBuffer created = stack.callocPointer(1);
            int error = CGLCreateContext(format.get(0), 0, created);
            CGLDestroyPixelFormat(format.get(0));
            require(error);
            context = created.get(0);
            require(CGLSetCurrentContext(context));
        }
    }

    @Override
    public void close() {
        if (context != 0) {
            CGLSetCurrentContext(0);
            CGLDestroyContext(context);
            context = 0;
        }
    }

    private static void require(int error) throws NoContextException {
        if (error != 0) {
            throw new NoContextException(CGLErrorString(error) + " (error " + error + ")");
        }
    }
}
