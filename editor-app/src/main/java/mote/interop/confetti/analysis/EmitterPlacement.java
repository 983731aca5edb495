package mote.interop.confetti.analysis;

import mote.model.project.EmitterLaunch;
import mote.model.project.TransformKeyframe;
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
    static final EmitterPlacement IDENTITY = new EmitterPlacement(new Vector3f(), new Quaternionf(), 1);

    /** The seconds count from the emitter's start. */
    static EmitterPlacement of(CompiledLaunch launch, LaunchStart start, double seconds) {
        EmitterLaunch.TimeRange timing = launch.source().timeRange();
        EmitterLaunch.MotionState state = launch.source().initialMotionState();
        EmitterPlacement own =
                of(launch.track(), timing.loop() && !start.isOutro() ? seconds % timing.cycleLength() : seconds);
        return new EmitterPlacement(
                        JomlConversions.of(state.position()).add(own.place),
                        JomlConversions.of(state.rotation()).mul(own.turn),
                        own.size)
                .within(start.parentsAfter(seconds + Math.max(timing.spawnTime(), 0)));
    }

    /** Returns it in the world, given the transform of the space that it is in. */
    EmitterPlacement within(EmitterPlacement parent) {
        return new EmitterPlacement(
                parent.transformPoint(place), parent.turn.mul(turn, new Quaternionf()), parent.size * size);
    }

    /** Returns the transform that undoes it. Its size must not be 0. */
    EmitterPlacement inverse() {
        Quaternionf back = turn.conjugate(new Quaternionf());
        return new EmitterPlacement(place.rotate(back, new Vector3f()).div(-size), back, 1 / size);
    }

    TransformKeyframe toKeyframe(float time) {
        return new TransformKeyframe(
                time,
                JomlConversions.rounded(place),
                JomlConversions.toEuler(turn),
                size,
                TransformKeyframe.Interpolation.CONSTANT);
    }

    /** From the emitter's space to the world's. */
    public Vector3f transformPoint(Vector3fc point) {
        return point.rotate(turn, new Vector3f()).mul(size).add(place);
    }

    /** Whether it neither rotates nor scales. */
    public boolean isTranslation() {
        return size == 1 && turn.x() == 0 && turn.y() == 0 && turn.z() == 0;
    }

    static EmitterPlacement of(TransformTrack track, double seconds) {
        float[] components = new float[TransformTrack.COMPONENTS];
        track.evaluate(seconds, components);
        return new EmitterPlacement(
                new Vector3f(components),
                JomlConversions.of(new Rotation(components[3], components[4], components[5])),
                components[6]);
    }
}
