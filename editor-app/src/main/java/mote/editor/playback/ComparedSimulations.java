package mote.editor.playback;

import java.util.List;
import java.util.function.BooleanSupplier;
import mote.simulation.particle.WorkerPool;
import org.jspecify.annotations.Nullable;

/**
 * The document's simulation and, during a comparison, a second one that is kept at the same time. Both run even when
 * only one is drawn, so that switching between them is instant.
 */
final class ComparedSimulations {
    private final WorkerPool workers;
    private final GpuSimulationHost gpuHost;
    private final SeekableSimulation document;
    private @Nullable Compared compared;

    /** The compared simulation, and the project that it was derived from. */
    private record Compared(
            ComparisonSource comparisonSource,
            PlayableProject source,
            PlayableProject derived,
            SeekableSimulation simulation) {}

    ComparedSimulations(DesiredSimulationState target, WorkerPool workers, GpuSimulationHost gpuHost) {
        this.gpuHost = gpuHost;
        this.workers = workers;
        document = new SeekableSimulation(target, workers, gpuHost);
    }

    void setTarget(DesiredSimulationState target, @Nullable ComparisonSource comparedSource) {
        document.setTarget(target);
        if (comparedSource == null) {
            compared = null;
            return;
        }
        PlayableProject source = new PlayableProject(target.project(), target.assets());
        PlayableProject derived =
                compared != null && compared.comparisonSource.equals(comparedSource) && compared.source.equals(source)
                        ? compared.derived
                        : comparedSource.derive().apply(source);
        SeekableSimulation simulation = compared == null
                ? new SeekableSimulation(target.withProject(derived), workers, gpuHost)
                : compared.simulation;
        simulation.setTarget(target.withProject(derived));
        simulation.syncTo(document);
        compared = new Compared(comparedSource, source, derived, simulation);
    }

    /** Advances by real time. Neither simulation restarts before both have finished. */
    void advance(double seconds) {
        if (compared == null) {
            document.advance(seconds);
        } else if (!isBehind()) {
            document.advance(seconds, Math.max(document.finishedAt(), compared.simulation.finishedAt()));
            compared.simulation.syncTo(document);
        }
    }

    void catchUp(BooleanSupplier allowed) {
        document.catchUp(allowed);
        if (compared != null) {
            compared.simulation.catchUp(allowed);
        }
    }

    boolean isBehind() {
        return document.isBehind() || (compared != null && compared.simulation.isBehind());
    }

    /** Maps an emitter id in one of the simulations to the id of the document's emitter. */
    int originOf(SeekableSimulation simulation, int emitterId) {
        return compared != null && simulation.equals(compared.simulation)
                ? compared.derived.origins().getOrDefault(emitterId, emitterId)
                : emitterId;
    }

    /** The simulations to draw, from left to right. */
    List<SeekableSimulation> shown(ComparisonMode mode) {
        SeekableSimulation other = compared == null ? document : compared.simulation;
        return switch (mode) {
            case DOCUMENT -> List.of(document);
            case COMPARED -> List.of(other);
            case BOTH -> List.of(document, other);
        };
    }
}
