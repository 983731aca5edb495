package mote.simulation.compile;

import java.util.List;
import java.util.Optional;
import mote.kernel.glsl.ShaderSource;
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
 * @param recipe null if it asks for the CPU, or has to fall back to it
 * @param hindrances the reasons why it cannot run as it asks, as messages for the user
 */
public record GpuProgram(
        SimulationMode asked, @Nullable ShaderSource recipe, LifetimeRange lifetimes, List<String> hindrances) {
    public static final String NO_COMPUTE =
            "runs on the CPU: this machine has no compute shaders, which come with OpenGL 4.3";

    /** Returns where it is simulated, given the hardware's capabilities. */
    public SimulationMode on(GpuCapabilities capabilities) {
        boolean able = asked == SimulationMode.GPU ? capabilities.computes() : capabilities.draws();
        return recipe != null && able ? asked : SimulationMode.CPU;
    }

    /** Creates its spawn log, or returns null if it runs on the CPU with these capabilities. */
    public @Nullable GpuSpawnLog newSwarm(
            GpuCapabilities capabilities, Object seat, double exactStep, GpuSpawnLog.ExpiryListener expiryListener) {
        return recipe == null
                ? null
                : switch (on(capabilities)) {
                    case CPU -> null;
                    case GPU -> new GpuStepLog(seat, recipe, lifetimes, exactStep, expiryListener);
                    case STATELESS -> new StatelessSpawnLog(seat, recipe, lifetimes, exactStep, expiryListener);
                };
    }

    /**
     * Returns why it falls back to the CPU with these capabilities; empty if it does not, or if nothing is to be drawn.
     */
    public Optional<String> fallback(GpuCapabilities capabilities) {
        if (!hindrances.isEmpty()) {
            return Optional.of("runs on the CPU: " + String.join("; ", hindrances));
        }
        return capabilities.draws() && on(capabilities) != asked ? Optional.of(NO_COMPUTE) : Optional.empty();
    }
}
