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
        EmitterPlacement own = read(launch.track(), timing.loop() ? seconds % timing.cycleLength() : seconds);
        EmitterPlacement placement = new EmitterPlacement(
                JomlConversions.of(launch.source().initialMotionState().position())
                        .add(own.place),
                JomlConversions.of(launch.source().initialMotionState().rotation())
                        .mul(own.turn),
                own.size);
        for (TransformTrack track : launch.parents().tracks()) {
            EmitterPlacement parent = read(track, seconds + launch.parents().delay() + Math.max(timing.spawnTime(), 0));
            placement = new EmitterPlacement(
                    parent.transformPoint(placement.place),
                    parent.turn.mul(placement.turn, new Quaternionf()),
                    parent.size * placement.size);
        }
        return placement;
    }

    /** From the emitter's space to the world's. */
    public Vector3f transformPoint(Vector3fc point) {
        return point.rotate(turn, new Vector3f()).mul(size).add(place);
    }

    /** Whether it neither rotates nor scales. */
    public boolean isTranslation() {
        return size == 1 && turn.x() == 0 && turn.y() == 0 && turn.z() == 0;
    }

    private static EmitterPlacement read(TransformTrack track, double seconds) {
        float[] components = new float[TransformTrack.COMPONENTS];
        track.evaluate(seconds, components);
        return new EmitterPlacement(
                new Vector3f(components),
                JomlConversions.of(new Rotation(components[3], components[4], components[5])),
                components[6]);
    }
}
