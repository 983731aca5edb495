package mote.cli;

import java.util.List;
import java.util.TreeSet;
import mote.app.EventSchedule;
import mote.bake.BakeSource;
import mote.simulation.Simulation;
import mote.simulation.TraceWriter;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "trace", description = "Prints the particles, trails and ribbons after some steps, as JSON.")
final class TraceCommand extends SimulatingCommand {
    @Option(
            names = "--steps",
            required = true,
            split = ",",
            paramLabel = "N",
            description = "The steps after which to print.")
    private List<Integer> steps;

    @Option(
            names = "--every",
            paramLabel = "K",
            description = "List only ids that are multiples of K. The counts stay whole.")
    private int every = 1;

    @Mixin
    private EventOptions eventOptions = new EventOptions();

    @Override
    EventSchedule events() {
        return eventOptions.schedule();
    }

    @Override
    void checkOptions() {
        require(steps.stream().allMatch(step -> step >= 0), "--steps cannot be negative");
        require(every >= 1, "--every must be at least 1");
    }

    @Override
    void play(ScenarioPlayer player, BakeSource source, WorkerPool workers) {
        Simulation simulation = player.simulation();
        String effectId = source.effect() == null ? "null" : Integer.toUnsignedString(source.effect());
        String separator = "\n";
        out().print("{\"effect\":" + effectId + ",\"frames\":[");
        for (int step : new TreeSet<>(steps)) {
            runTo(simulation, step);
            out().print(separator);
            out().print(TraceWriter.frame(simulation, every));
            separator = ",\n";
        }
        out().print("\n]}\n");
    }
}
