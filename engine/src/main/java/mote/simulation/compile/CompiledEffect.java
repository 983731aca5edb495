package mote.simulation.compile;

import java.util.List;
import mote.kernel.live.LiveNumber;
import mote.model.project.Asset;
import mote.model.project.DialectSelector;
import mote.model.project.Effect;
import mote.model.project.FileRef;
import org.jspecify.annotations.Nullable;

/**
 * An effect with its nested effects flattened. Its launches are also listed by the world that runs them, its markers
 * are sorted by time, and its detail levels by distance.
 */
public record CompiledEffect(
        Asset<Effect> asset,
        LiveNumber hueShift,
        List<Effect.DetailLevel> detailLevels,
        List<CompiledLaunch> launches,
        List<CompiledLaunch> moteLaunches,
        List<CompiledLaunch> confettiLaunches,
        List<PlacedMarker> markers) {
    static CompiledEffect of(
            Asset<Effect> asset, LiveNumber hueShift, List<CompiledLaunch> launches, List<PlacedMarker> markers) {
        return new CompiledEffect(
                asset,
                hueShift,
                asset.value().sortedDetailLevels(),
                List.copyOf(launches),
                launches.stream()
                        .filter(launch -> !DialectSelector.isConfetti(launch.dialect()))
                        .toList(),
                launches.stream()
                        .filter(launch -> DialectSelector.isConfetti(launch.dialect()))
                        .toList(),
                markers);
    }

    public Effect source() {
        return asset.value();
    }

    /** A marker, the transforms that it is nested in, and its sound. */
    public record PlacedMarker(
            Effect.Marker marker,
            ParentTransforms parents,
            @Nullable FileRef sound) {
        /** Returns its time in seconds from the outermost effect's start. */
        public float time() {
            return parents.delay() + marker.time();
        }
    }
}
