package mote.editor.playback;

import java.util.List;
import java.util.Map;

/**
 * How the simulation stood when a picture was made.
 *
 * @param seek the serial number of the last jump that it had heard of
 * @param time where the playhead is, in seconds
 * @param catchingUp whether the simulation is still on its way there
 * @param refined whether no better picture of this moment is to come
 * @param particles live particles by emitter id
 * @param millis what advancing each of those emitters has cost of late
 * @param stepMillis what a whole step has cost of late
 */
public record Status(
        long seek,
        double time,
        boolean catchingUp,
        boolean refined,
        Map<Integer, Integer> particles,
        Map<Integer, Double> millis,
        List<String> providers,
        List<String> warnings,
        double stepMillis) {
    public static final Status NONE = new Status(-1, 0, false, false, Map.of(), Map.of(), List.of(), List.of(), 0);

    public int particleCount() {
        return particles.values().stream().mapToInt(Integer::intValue).sum();
    }
}
