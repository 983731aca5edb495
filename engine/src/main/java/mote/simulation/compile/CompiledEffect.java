package mote.simulation.compile;

import java.util.List;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;

/**
 * An effect with its nested effects flattened. Its launches are also listed by the world that runs them, and its
 * markers are sorted by time.
 */
public record CompiledEffect(
        List<CompiledLaunch> launches,
        List<CompiledLaunch> moteLaunches,
        List<CompiledLaunch> confettiLaunches,
        List<PlacedMarker> markers) {
    static CompiledEffect of(List<CompiledLaunch> launches, List<PlacedMarker> markers) {
        return new CompiledEffect(
                List.copyOf(launches),
                launches.stream()
                        .filter(launch -> !DialectSelector.isConfetti(launch.dialect()))
                        .toList(),
                launches.stream()
                        .filter(launch -> DialectSelector.isConfetti(launch.dialect()))
                        .toList(),
                markers);
    }
    /** A marker, and the transforms that it is nested in. */
    public record PlacedMarker(Effect.Marker marker, ParentTransforms parents) {
        /** Returns its time in seconds from the outermost effect's start. */
        public float time() {
            return parents.delay() + marker.time();
        }
    }
}
