package mote.simulation.compile;

import java.util.List;
import java.util.Optional;
import mote.kernel.glsl.EmitterShader;
import mote.model.project.SimulationMode;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.gpu.GpuSpawnLog;
import mote.simulation.gpu.GpuStepLog;
import mote.simulation.gpu.LifetimeRange;
import mote.simulation.gpu.StatelessSpawnLog;
import org.jspecify.annotations.Nullable;

/**
 * An emitter compiled for shaders.
 *
 * @param shaderSource null if the emitter asks for the CPU, or has to fall back to it
 * @param unsupportedReasons the reasons why the emitter cannot run in the mode that it asks for, as messages for the
 *     user
 */
public record GpuProgram(
        SimulationMode requestedMode,
        @Nullable EmitterShader shaderSource,
        LifetimeRange lifetimes,
        List<String> unsupportedReasons) {
    public static final String NO_COMPUTE =
            "runs on the CPU: this machine has no compute shaders, which come with OpenGL 4.3";

    /** Returns where it is simulated, given the hardware's capabilities. */
    public SimulationMode modeOn(GpuCapabilities capabilities) {
        boolean supported = requestedMode == SimulationMode.GPU ? capabilities.hasCompute() : capabilities.canDraw();
        return shaderSource != null && supported ? requestedMode : SimulationMode.CPU;
    }

    /** Creates its spawn log, or returns null if it runs on the CPU with these capabilities. */
    public @Nullable GpuSpawnLog newSpawnLog(
            GpuCapabilities capabilities,
            Object bufferKey,
            double exactStep,
            GpuSpawnLog.ExpiryListener expiryListener) {
        return shaderSource == null
                ? null
                : switch (modeOn(capabilities)) {
                    case CPU -> null;
                    case GPU -> new GpuStepLog(bufferKey, shaderSource, lifetimes, exactStep, expiryListener);
                    case STATELESS ->
                        new StatelessSpawnLog(bufferKey, shaderSource, lifetimes, exactStep, expiryListener);
                };
    }

    /**
     * Returns why it falls back to the CPU with these capabilities; empty if it does not, or if nothing is to be drawn.
     */
    public Optional<String> fallbackReason(GpuCapabilities capabilities) {
        if (!unsupportedReasons.isEmpty()) {
            return Optional.of("runs on the CPU: " + String.join("; ", unsupportedReasons));
        }
        return capabilities.canDraw() && modeOn(capabilities) != requestedMode
                ? Optional.of(NO_COMPUTE)
                : Optional.empty();
    }
}
