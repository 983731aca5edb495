package mote.compile;

import java.util.List;
import java.util.Optional;
import mote.glsl.Recipe;
import mote.project.Simulator;
import mote.swarm.Diary;
import mote.swarm.Hardware;
import mote.swarm.Lifetimes;
import mote.swarm.Swarm;
import mote.swarm.Timetable;
import org.jspecify.annotations.Nullable;

/**
 * An emitter as shaders would run it.
 *
 * @param recipe null if it asks for the CPU, or has to make do with it
 * @param hindrances why it cannot run as it asks, each in words for the designer
 */
public record Translation(Simulator asked, @Nullable Recipe recipe, Lifetimes lifetimes, List<String> hindrances) {
    public static final String NO_COMPUTE =
            "runs on the CPU: this machine has no compute shaders, which come with OpenGL 4.3";

    /** What runs it on some hardware. */
    public Simulator on(Hardware hardware) {
        boolean able = asked == Simulator.GPU ? hardware.computes() : hardware.draws();
        return recipe != null && able ? asked : Simulator.CPU;
    }

    /** Null if it runs on the CPU there. */
    public @Nullable Swarm newSwarm(Hardware hardware, Object seat, double exactStep, Swarm.Sexton sexton) {
        return recipe == null
                ? null
                : switch (on(hardware)) {
                    case CPU -> null;
                    case GPU -> new Diary(seat, recipe, lifetimes, exactStep, sexton);
                    case STATELESS -> new Timetable(seat, recipe, lifetimes, exactStep, sexton);
                };
    }

    /** Why it runs on the CPU there though it asks not to; empty if it does not, or if nothing is to be drawn. */
    public Optional<String> fallback(Hardware hardware) {
        if (!hindrances.isEmpty()) {
            return Optional.of("runs on the CPU: " + String.join("; ", hindrances));
        }
        return hardware.draws() && on(hardware) != asked ? Optional.of(NO_COMPUTE) : Optional.empty();
    }
}
