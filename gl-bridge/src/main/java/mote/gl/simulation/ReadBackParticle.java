package mote.gl.simulation;

import static org.lwjgl.opengl.GL11C.GL_POINTS;
import static org.lwjgl.opengl.GL15C.glGetBufferSubData;
import static org.lwjgl.opengl.GL30C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL30C.GL_RGBA32F;
import static org.lwjgl.opengl.GL30C.GL_TRANSFORM_FEEDBACK_BUFFER;
import static org.lwjgl.opengl.GL30C.glBeginTransformFeedback;
import static org.lwjgl.opengl.GL30C.glBindBufferBase;
import static org.lwjgl.opengl.GL30C.glEndTransformFeedback;
import static org.lwjgl.opengl.GL30C.glRenderbufferStorage;
import static org.lwjgl.opengl.GL41C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL41C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL41C.GL_RGBA8;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindFramebuffer;
import static org.lwjgl.opengl.GL41C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL41C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL41C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL41C.glDisable;
import static org.lwjgl.opengl.GL41C.glDrawArrays;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL41C.glGenFramebuffers;
import static org.lwjgl.opengl.GL41C.glGenRenderbuffers;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.Stream;
import mote.gl.device.TexelBuffer;
import mote.spi.Rgba;
import mote.spi.Vec3;

/** A particle read back from the GPU, with its attributes as drawn. */
public record ReadBackParticle(
        Vec3 position,
        float age,
        Vec3 velocity,
        float lifetime,
        List<Float> rotation,
        Rgba color,
        Vec3 scale,
        float phase) {
    /** The outputs of {@code read.vert}, four floats each. */
    static final List<String> OUTPUTS =
            List.of("positionAndAge", "velocityAndLifetime", "rotation", "color", "scaleAndPhase");

    private static final int FLOATS = 4 * OUTPUTS.size();

    /** Runs the bound program for {@code count} particles, and returns the visible ones. */
    static List<ReadBackParticle> capture(int count) {
        float[] floats = new float[FLOATS * count];
        // Making textures binds them, which must not unbind one that the program reads.
        glActiveTexture(GL_TEXTURE0);
        int framebuffer = glGenFramebuffers();
        int storage = glGenRenderbuffers();
        try (TexelBuffer captured = new TexelBuffer(GL_RGBA32F)) {
            // Nothing is drawn, but without a complete target nothing runs either.
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            glBindRenderbuffer(GL_RENDERBUFFER, storage);
            glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 1, 1);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
            captured.reserve((long) Float.BYTES * floats.length);
            glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, captured.buffer());
            glEnable(GL_RASTERIZER_DISCARD);
            glBeginTransformFeedback(GL_POINTS);
            glDrawArrays(GL_POINTS, 0, count);
            glEndTransformFeedback();
            glDisable(GL_RASTERIZER_DISCARD);
            glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, floats);
        } finally {
            glDeleteFramebuffers(framebuffer);
            glDeleteRenderbuffers(storage);
        }
        FloatBuffer in = FloatBuffer.wrap(floats);
        return Stream.generate(() -> next(in))
                .limit(count)
                .filter(particle -> particle.age() >= 0)
                .toList();
    }

    private static ReadBackParticle next(FloatBuffer in) {
        return new ReadBackParticle(
                vector(in),
                in.get(),
                vector(in),
                in.get(),
                List.of(in.get(), in.get(), in.get(), in.get()),
                new Rgba(in.get(), in.get(), in.get(), in.get()),
                vector(in),
                in.get());
    }

    private static Vec3 vector(FloatBuffer in) {
        return new Vec3(in.get(), in.get(), in.get());
    }
}
