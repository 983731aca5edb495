package mote.cli;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;
import mote.simulation.Simulation;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Times an effect's simulation steps. Nothing is drawn.")
final class BenchCommand extends PlayingCommand {
    private static final int MOST_STEPS = 10_000_000;

    @Option(
            names = "--warm",
            paramLabel = "N",
            description = "Steps to take before measuring (default: ${DEFAULT-VALUE}).")
    private int warm = 180;

    @Option(names = "--steps", paramLabel = "M", description = "Steps to measure (default: ${DEFAULT-VALUE}).")
    private int steps = 240;

    @Option(names = "--json", description = "Print JSON instead of a sentence.")
    private boolean json;

    @Override
    void checkOptions() {
        require(warm >= 0, "--warm cannot be negative");
        require(steps >= 1 && steps <= MOST_STEPS, "--steps must be from 1 to " + MOST_STEPS);
    }

    @Override
    void play(Simulation simulation, Input input, String effectId) {
        ThreadMXBean memory = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long[] nanos = new long[steps];
        runTo(simulation, warm);
        long allocatedBefore = memory.getTotalThreadAllocatedBytes();
        for (int i = 0; i < steps; i++) {
            long start = System.nanoTime();
            simulation.step();
            nanos[i] = System.nanoTime() - start;
        }
        long allocated = (memory.getTotalThreadAllocatedBytes() - allocatedBefore) / steps;
        Arrays.sort(nanos);
        String form = json
                ? "{\"medianMs\":%.4f,\"particles\":%d,\"trails\":%d,\"ribbons\":%d,\"threads\":%d,\"allocatedBytesPerStep\":%d}"
                : "%.3f ms a step (median) with %,d particles, %,d trails and %,d ribbons; threads: %d; %,d bytes allocated a step";
        out().println(String.format(
                Locale.ROOT,
                form,
                (double) nanos[steps / 2] / 1e6,
                simulation.particleCount(),
                simulation.trails().size(),
                simulation.ribbons().size(),
                threads(),
                allocated));
    }
}
