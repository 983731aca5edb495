package mote.validation;

import java.util.Set;
import java.util.stream.Collectors;
import mote.base.cache.TableCache;
import mote.base.problem.Problem;
import mote.model.project.Asset;
import mote.model.project.SimulationMode;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledProject;
import mote.simulation.gpu.GpuCapabilities;

/** Checks that GPU and stateless emitters can run as they ask. What the machine lacks is not known here. */
final class SimulationModeChecks {
    private SimulationModeChecks() {}

    static void run(ValidationContext context) {
        Set<Integer> requesting = context.emitters().stream()
                .filter(emitter -> emitter.value().rules().simulationMode(emitter.value()) != SimulationMode.CPU)
                .map(Asset::id)
                .collect(Collectors.toSet());
        if (requesting.isEmpty()) {
            return;
        }
        for (CompiledEmitter emitter :
                new CompiledProject(context.project, context.assets, new TableCache()).emitters()) {
            if (requesting.contains(emitter.id())) {
                emitter.gpuProgram()
                        .fallbackReason(GpuCapabilities.NONE)
                        .ifPresent(reason -> context.report(
                                Problem.Level.WARNING, context.within(emitter.id(), "simulation"), reason));
            }
        }
    }
}
