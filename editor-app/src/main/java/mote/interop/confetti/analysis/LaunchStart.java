package mote.interop.confetti.analysis;

import java.util.Optional;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.ParentTransforms;
import org.joml.Vector3f;

/**
 * When and within what a launch starts. A sub-emitter is within the groups and nested effects of its earliest ancestor.
 *
 * @param time seconds from the outermost effect's start to where the launch's delay counts from
 * @param isOutro whether a nested effect's stop starts it or its earliest ancestor
 */
public record LaunchStart(ParentTransforms enclosing, double time, boolean isOutro, boolean isSubEmitter) {
    /** For a sub-emitter outside any group or nested effect, to which the time makes no difference. */
    public static final LaunchStart SUB_EMITTER = new LaunchStart(ParentTransforms.OUTERMOST, 0, false, true);

    /** For an effect's own launch. Empty if it waits for the game. */
    public static Optional<LaunchStart> of(CompiledLaunch launch) {
        return Optional.of(new LaunchStart(launch.parents(), launch.phaseStart(), launch.isOutro(), false))
                .filter(start -> Double.isFinite(start.time));
    }

    /** Returns the start of a sub-emitter that is triggered some seconds later. */
    LaunchStart subEmitterAfter(double seconds) {
        return enclosing.tracks().isEmpty() ? SUB_EMITTER : new LaunchStart(enclosing, time + seconds, isOutro, true);
    }

    /** Returns the seconds until its nested effect stops it, which may be infinite. */
    double secondsToStop() {
        return isOutro ? Double.POSITIVE_INFINITY : enclosing.end() - time;
    }

    /**
     * Returns the transform of its groups and nested effects, some seconds later. A sub-emitter keeps their rotation
     * and scale alone.
     */
    public EmitterPlacement parentsAfter(double seconds) {
        EmitterPlacement parents = tracksFrom(0, seconds);
        return isSubEmitter ? new EmitterPlacement(new Vector3f(), parents.turn(), parents.size()) : parents;
    }

    /**
     * Returns the transform of its nested effects, some seconds later. One that grows from nothing counts as full size.
     */
    EmitterPlacement effectAfter(double seconds) {
        EmitterPlacement effect = tracksFrom(enclosing.groups(), seconds);
        return effect.size() == 0 ? new EmitterPlacement(effect.place(), effect.turn(), 1) : effect;
    }

    private EmitterPlacement tracksFrom(int first, double seconds) {
        return enclosing.tracks().stream()
                .skip(first)
                .map(track -> EmitterPlacement.of(track, isSubEmitter ? time : time + seconds))
                .reduce(EmitterPlacement.IDENTITY, EmitterPlacement::within);
    }
}
