package mote.validation;

import java.util.Set;
import java.util.stream.Collectors;
import mote.bake.Bakery;
import mote.compile.CompiledEmitter;
import mote.compile.Program;
import mote.problem.Problem;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Simulator;
import mote.swarm.Hardware;

/** Whether emitters that ask for the GPU, or to be stateless, can have it. What the machine lacks is not known here. */
final class SimulatorChecks {
    private SimulatorChecks() {}

    static void run(Inspection inspection) {
        Set<Integer> asking = inspection.emitters(Dialect.MOTE).stream()
                .filter(emitter -> emitter.value().simulation() != Simulator.CPU)
                .map(Asset::id)
                .collect(Collectors.toSet());
        if (asking.isEmpty()) {
            return;
        }
        for (CompiledEmitter emitter : new Program(inspection.project, inspection.assets, new Bakery()).emitters()) {
            if (asking.contains(emitter.id())) {
                emitter.translation()
                        .fallback(Hardware.NONE)
                        .ifPresent(reason -> inspection.report(
                                Problem.Level.WARNING, inspection.within(emitter.id(), "simulation"), reason));
            }
        }
    }
}
