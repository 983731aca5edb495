package mote.interop.confetti.analysis;

import mote.model.project.EmitterLaunch;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.TransformTrack;
import mote.spi.Rotation;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The transform that a launch's placement, keyframes and groups give its emitter, apart from the emitter's own
 * movement.
 */
public record EmitterPlacement(Vector3fc place, Quaternionfc turn, float size) {
    /** The seconds count from the emitter's start. */
    static EmitterPlacement of(CompiledLaunch launch, double seconds) {
        EmitterLaunch.TimeRange timing = launch.source().timeRange();
        EmitterPlacement own = read(launch.track(), timing.loop() ? seconds % timing.round() : seconds);
        EmitterPlacement placement = new EmitterPlacement(
                JomlConversions.of(launch.source().initialMotionState().position())
                        .add(own.place),
                JomlConversions.of(launch.source().initialMotionState().rotation())
                        .mul(own.turn),
                own.size);
        for (TransformTrack track : launch.parents().carriers()) {
            EmitterPlacement carrier =
                    read(track, seconds + launch.parents().delay() + Math.max(timing.spawnTime(), 0));
            placement = new EmitterPlacement(
                    carrier.carry(placement.place),
                    carrier.turn.mul(placement.turn, new Quaternionf()),
                    carrier.size * placement.size);
        }
        return placement;
    }

    /** From the emitter's space to the world's. */
    public Vector3f carry(Vector3fc point) {
        return point.rotate(turn, new Vector3f()).mul(size).add(place);
    }

    /** Whether it neither rotates nor scales. */
    public boolean isPlain() {
        return size == 1 && turn.x() == 0 && turn.y() == 0 && turn.z() == 0;
    }

    private static EmitterPlacement read(TransformTrack track, double seconds) {
        float[] pose = new float[TransformTrack.LANES];
        track.poseAt(seconds, pose);
        return new EmitterPlacement(
                new Vector3f(pose), JomlConversions.of(new Rotation(pose[3], pose[4], pose[5])), pose[6]);
    }
}
