package mote.gl.swarm;

import static org.lwjgl.opengl.GL31C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL32C.glGetInteger64;
import static org.lwjgl.opengl.GL33C.GL_TIME_ELAPSED;
import static org.lwjgl.opengl.GL33C.glGetQueryObjectui64;
import static org.lwjgl.opengl.GL40C.glDrawArraysIndirect;
import static org.lwjgl.opengl.GL41C.GL_QUERY_RESULT;
import static org.lwjgl.opengl.GL41C.glBeginQuery;
import static org.lwjgl.opengl.GL41C.glDeleteQueries;
import static org.lwjgl.opengl.GL41C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL41C.glEndQuery;
import static org.lwjgl.opengl.GL41C.glGenQueries;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL43C.GL_MAX_SHADER_STORAGE_BLOCK_SIZE;

import java.util.List;
import java.util.function.BooleanSupplier;
import mote.draw.Computed;
import mote.gl.device.Program;
import mote.gl.device.Shaders;
import mote.gl.device.Uploads;
import mote.swarm.Diary;
import mote.swarm.Hardware;
import mote.swarm.Swarm;
import mote.swarm.Timetable;
import org.joml.Matrix4fc;
import org.lwjgl.opengl.GL;

/** Runs and feeds the shaders of GPU and stateless emitters. */
public final class Swarms implements AutoCloseable {
    private final Shaders shaders;
    private final Hardware hardware;
    private final Courier courier = new Courier();
    private final Sorter sorter;
    private final Uploads<Object, Stand> stands;

    public Swarms(Shaders shaders) {
        this.shaders = shaders;
        hardware = findHardware();
        sorter = new Sorter(shaders);
        stands = new Uploads<>(_ -> new Stand(shaders, sorter, courier, hardware.mostParticles()), Stand::close);
    }

    /** What the current context can do. {@code -Dmote.gl.compute=false} makes it behave like one of OpenGL 4.1. */
    private static Hardware findHardware() {
        if (!GL.getCapabilities().OpenGL43 || "false".equals(System.getProperty("mote.gl.compute"))) {
            return new Hardware(true, false, Hardware.MOST_PARTICLES);
        }
        long bytes = Math.min(
                glGetInteger64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE), 16L * glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE));
        return new Hardware(true, true, (int) Math.min(bytes / Pen.BYTES, Hardware.MOST_PARTICLES));
    }

    /** What a vertex shader must define to work out its own particle. */
    public static List<String> defines(Computed computed) {
        return computed.swarm() instanceof Timetable ? List.of("COMPUTED", "STATELESS") : List.of("COMPUTED");
    }

    public Hardware hardware() {
        return hardware;
    }

    /** All that has ever been sent to the device for these emitters. */
    public long uploadedBytes() {
        return courier.bytes();
    }

    /** Compiles the compute shaders that an emitter will need. */
    public void compile(Computed computed) {
        if (computed.swarm() instanceof Diary diary) {
            sorter.compile();
            Herd.compile(shaders, diary.recipe());
            Stand.useRanking(shaders, computed.recipe(), computed.sort());
        }
    }

    /** Takes the steps that an emitter's buffers lack, for as long as it is allowed to. True if it has taken all. */
    public boolean catchUp(Swarm swarm, BooleanSupplier allowed) {
        while (swarm instanceof Diary diary && stands.get(swarm.seat()).herd().advance(diary)) {
            if (!allowed.getAsBoolean() && stands.get(swarm.seat()).herd().lacksSteps(diary)) {
                return false;
            }
        }
        return true;
    }

    /** Waits for the device, and returns the nanoseconds that it spent on some work. */
    public static long timed(Runnable work) {
        int query = glGenQueries();
        try {
            glBeginQuery(GL_TIME_ELAPSED, query);
            work.run();
            glEndQuery(GL_TIME_ELAPSED);
            return glGetQueryObjectui64(query, GL_QUERY_RESULT);
        } finally {
            glDeleteQueries(query);
        }
    }

    /** Readies an emitter to be drawn with some vertices to a particle. It changes the program in use. */
    public void prepare(Computed computed, Matrix4fc view, int vertices) {
        catchUp(computed.swarm(), () -> true);
        Stand stand = stands.get(computed.swarm().seat());
        stand.stock(computed);
        if (computed.swarm() instanceof Diary diary) {
            stand.rank(computed, diary, view, vertices);
        }
    }

    /** Draws the emitter last prepared, with the program in use and the vertex array that is bound. */
    public void draw(Computed computed, Program program, int mode, int vertices) {
        stands.get(computed.swarm().seat()).giveTo(program, computed);
        if (computed.swarm() instanceof Diary) {
            sorter.giveTo(program);
            glDrawArraysIndirect(mode, 0L);
        } else {
            glDrawArraysInstanced(mode, 0, vertices, computed.swarm().size());
        }
    }

    /**
     * An emitter's live particles in birth order. It waits for the device, so it is for checking and never for drawing.
     */
    public List<Reading> read(Computed computed, Matrix4fc view) {
        catchUp(computed.swarm(), () -> true);
        stands.get(computed.swarm().seat()).stock(computed);
        Program program = shaders.useCapturing(
                "swarm/read", defines(computed), computed.recipe().source(), Reading.OUTPUTS);
        stands.get(computed.swarm().seat()).giveTo(program.set("view", view), computed);
        shaders.bindNoVertices();
        return Reading.capture(computed.swarm().size());
    }

    /** Frees the buffers of every emitter drawn so far, without waiting for them to fall out of use. */
    public void forget() {
        stands.close();
    }

    public void endFrame() {
        stands.endFrame();
    }

    @Override
    public void close() {
        stands.close();
        sorter.close();
        courier.close();
    }
}
