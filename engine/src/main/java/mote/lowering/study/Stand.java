package mote.lowering.study;

import mote.compile.CompiledLaunch;
import mote.compile.Journey;
import mote.project.Launch;
import mote.spi.Rotation;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where a launch's placement, keys and groups put its emitter, apart from any movement of the emitter's own. */
public record Stand(Vector3fc place, Quaternionfc turn, float size) {
    /** The seconds count from the emitter's start. */
    static Stand of(CompiledLaunch launch, double seconds) {
        Launch.TimeRange timing = launch.source().timeRange();
        Stand own = read(launch.journey(), timing.loop() ? seconds % timing.round() : seconds);
        Stand stand = new Stand(
                Vectors.of(launch.source().initialMotionState().position()).add(own.place),
                Vectors.of(launch.source().initialMotionState().rotation()).mul(own.turn),
                own.size);
        for (Journey journey : launch.placing().carriers()) {
            Stand carrier = read(journey, seconds + launch.placing().delay() + Math.max(timing.spawnTime(), 0));
            stand = new Stand(
                    carrier.carry(stand.place),
                    carrier.turn.mul(stand.turn, new Quaternionf()),
                    carrier.size * stand.size);
        }
        return stand;
    }

    /** From the emitter's space to the world's. */
    public Vector3f carry(Vector3fc point) {
        return point.rotate(turn, new Vector3f()).mul(size).add(place);
    }

    /** Whether it neither turns nor scales. */
    public boolean isPlain() {
        return size == 1 && turn.x() == 0 && turn.y() == 0 && turn.z() == 0;
    }

    private static Stand read(Journey journey, double seconds) {
        float[] pose = new float[Journey.LANES];
        journey.poseAt(seconds, pose);
        return new Stand(new Vector3f(pose), Vectors.of(new Rotation(pose[3], pose[4], pose[5])), pose[6]);
    }
}
