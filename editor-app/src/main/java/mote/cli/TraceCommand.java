package mote.cli;

import java.util.List;
import java.util.TreeSet;
import mote.film.Subject;
import mote.particle.Crew;
import mote.simulation.Simulation;
import mote.simulation.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "trace", description = "Prints the particles, trails and ribbons after some steps, as JSON.")
final class TraceCommand extends PlayingCommand {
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

    @Override
    void checkOptions() {
        require(steps.stream().allMatch(step -> step >= 0), "--steps cannot be negative");
        require(every >= 1, "--every must be at least 1");
    }

    @Override
    void play(Simulation simulation, Subject subject, Crew crew) {
        String effectId = subject.effect() == null ? "null" : Integer.toUnsignedString(subject.effect());
        String separator = "\n";
        out().print("{\"effect\":" + effectId + ",\"frames\":[");
        for (int step : new TreeSet<>(steps)) {
            runTo(simulation, step);
            out().print(separator);
            out().print(Trace.frame(simulation, every));
            separator = ",\n";
        }
        out().print("\n]}\n");
    }
}
