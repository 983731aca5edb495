package mote.simulation.compile;

import java.util.List;
import mote.model.project.Effect;

/** An effect with its inner effects opened out. Its markers are in order of time. */
public record CompiledEffect(List<CompiledLaunch> launches, List<Mark> markers) {
    /** A marker and where it stands. */
    public record Mark(Effect.Marker marker, ParentTransforms parents) {
        /** Seconds from the outermost effect's start. */
        public float time() {
            return parents.delay() + marker.time();
        }
    }
}
