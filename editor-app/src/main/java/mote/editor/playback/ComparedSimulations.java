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
    private @Nullable Second second;

    /** The compared simulation, and the project that it was derived from. */
    private record Second(
            ComparisonSource comparisonSource,
            PlayableProject source,
            PlayableProject derived,
            SeekableSimulation head) {}

    ComparedSimulations(PlaybackTarget target, WorkerPool workers, GpuSimulationHost gpuHost) {
        this.gpuHost = gpuHost;
        this.workers = workers;
        document = new SeekableSimulation(target, workers, gpuHost);
    }

    void follow(PlaybackTarget target, @Nullable ComparisonSource rival) {
        document.follow(target);
        if (rival == null) {
            second = null;
            return;
        }
        PlayableProject source = new PlayableProject(target.project(), target.assets());
        PlayableProject derived =
                second != null && second.comparisonSource.equals(rival) && second.source.equals(source)
                        ? second.derived
                        : rival.derive().apply(source);
        SeekableSimulation head =
                second == null ? new SeekableSimulation(target.of(derived), workers, gpuHost) : second.head;
        head.follow(target.of(derived));
        head.keepUpWith(document);
        second = new Second(rival, source, derived, head);
    }

    /** Advances by real time. Neither simulation restarts before both have finished. */
    void pass(double seconds) {
        if (second == null) {
            document.pass(seconds);
        } else if (!isBehind()) {
            document.pass(seconds, Math.max(document.finishedAt(), second.head.finishedAt()));
            second.head.keepUpWith(document);
        }
    }

    void catchUp(BooleanSupplier allowed) {
        document.catchUp(allowed);
        if (second != null) {
            second.head.catchUp(allowed);
        }
    }

    boolean isBehind() {
        return document.isBehind() || (second != null && second.head.isBehind());
    }

    /** Maps an emitter id in one of the simulations to the id of the document's emitter. */
    int originOf(SeekableSimulation head, int emitterId) {
        return second != null && head.equals(second.head)
                ? second.derived.origins().getOrDefault(emitterId, emitterId)
                : emitterId;
    }

    /** The simulations to draw, from left to right. */
    List<SeekableSimulation> shown(ComparisonMode mode) {
        SeekableSimulation other = second == null ? document : second.head;
        return switch (mode) {
            case DOCUMENT -> List.of(document);
            case RIVAL -> List.of(other);
            case BOTH -> List.of(document, other);
        };
    }
}
