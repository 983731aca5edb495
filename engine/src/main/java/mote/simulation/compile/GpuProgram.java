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
 * An emitter as shaders would run it.
 *
 * @param recipe null if it asks for the CPU, or has to make do with it
 * @param hindrances why it cannot run as it asks, each in words for the designer
 */
public record GpuProgram(
        SimulationMode asked, @Nullable ShaderSource recipe, LifetimeRange lifetimes, List<String> hindrances) {
    public static final String NO_COMPUTE =
            "runs on the CPU: this machine has no compute shaders, which come with OpenGL 4.3";

    /** What runs it on some hardware. */
    public SimulationMode on(GpuCapabilities capabilities) {
        boolean able = asked == SimulationMode.GPU ? capabilities.computes() : capabilities.draws();
        return recipe != null && able ? asked : SimulationMode.CPU;
    }

    /** Null if it runs on the CPU there. */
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

    /** Why it runs on the CPU there though it asks not to; empty if it does not, or if nothing is to be drawn. */
    public Optional<String> fallback(GpuCapabilities capabilities) {
        if (!hindrances.isEmpty()) {
            return Optional.of("runs on the CPU: " + String.join("; ", hindrances));
        }
        return capabilities.draws() && on(capabilities) != asked ? Optional.of(NO_COMPUTE) : Optional.empty();
    }
}
