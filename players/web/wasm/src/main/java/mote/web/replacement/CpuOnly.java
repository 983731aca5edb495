package mote.web.replacement;

import java.util.List;
import mote.model.project.Emitter;
import mote.model.project.Spawner;
import mote.simulation.compile.CompileContext;
import mote.simulation.compile.CompiledMovement;
import mote.simulation.compile.GpuProgram;
import mote.simulation.compile.GpuProgramBuilder;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.gpu.LifetimeRange;
import org.jspecify.annotations.Nullable;

/** The browser simulates every emitter on the CPU, so it need not download what serves GPU and stateless ones. */
public final class CpuOnly {
    private CpuOnly() {}

    @Replaces(GpuProgramBuilder.class)
    public static GpuProgram generate(
            CompileContext context,
            Emitter emitter,
            Spawner spawner,
            CompiledMovement movement,
            LifetimeRange lifetimes) {
        return new GpuProgram(emitter.simulation(), null, lifetimes, List.of());
    }

    @Replaces(GpuProgram.class)
    public static @Nullable GpuSpawnLog newSpawnLog(
            GpuProgram program,
            GpuCapabilities capabilities,
            Object bufferKey,
            double exactStep,
            GpuSpawnLog.ExpiryListener expiryListener) {
        return null;
    }
}
