package mote.editor.playback;

import java.util.List;
import java.util.Map;
import mote.model.project.FileRef;
import mote.simulation.particle.EmitterDisplacement;
import mote.stage.RigidTransform;

/**
 * The state of the simulation when a frame was rendered.
 *
 * @param seek the serial number of the last seek that it had received
 * @param time the playhead, in seconds
 * @param catchingUp whether the simulation has yet to reach the playhead
 * @param refined whether this is the final, full-quality frame for this time
 * @param particles live particles by emitter id
 * @param ages how far through their lives they are, for {@code mote} emitters on the CPU
 * @param fallbacks why emitters that ask for the GPU, or to be stateless, run on the CPU; by id
 * @param stepMillis the recent time of a whole step
 * @param offsets the current offset of one instance of each launch
 */
public record PlaybackStatus(
        long seek,
        double time,
        boolean catchingUp,
        boolean refined,
        Map<Integer, Integer> particles,
        Map<Integer, Ages> ages,

        List<String> providers,
        List<String> warnings,
        Map<Integer, String> fallbacks,
        double stepMillis,
        Map<LaunchKey, EmitterDisplacement> offsets,
        Instance instance,
        List<SoundCue> sounds) {
    public static final PlaybackStatus NONE = new PlaybackStatus(
            -1,
            0,
            false,
            false,
            Map.of(),
            Map.of(),
            List.of(),
            List.of(),
            Map.of(),
            0,
            Map.of(),
            Instance.NONE,
            List.of());

    /**
     * The state of the current effect's instance.
     *
     * @param triggers the names that can be fired, including those of its nested effects
     * @param start the seconds into a scenario at which it starts
     * @param sockets where the stage has put those that it has a bone for
     */
    public record Instance(
            List<String> triggers,
            int detailLevel,
            double start,
            RigidTransform place,
            Map<String, RigidTransform> sockets) {
        static final Instance NONE = new Instance(List.of(), 0, 0, RigidTransform.ORIGIN, Map.of());
    }

    /** A marker's sound, and the playhead's time at which it starts. */
    public record SoundCue(double time, FileRef sound) {}

    /** The fractions of their lifetimes that an emitter's youngest and oldest particles have lived. */
    public record Ages(double youngest, double oldest) {
        Ages and(Ages other) {
            return new Ages(Math.min(youngest, other.youngest), Math.max(oldest, other.oldest));
        }
    }

    public int particleCount() {
        return particles.values().stream().mapToInt(Integer::intValue).sum();
    }
}
