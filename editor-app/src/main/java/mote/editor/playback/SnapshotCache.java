package mote.editor.playback;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import mote.simulation.Simulation;
import mote.simulation.SimulationSnapshot;

/** Snapshots of one simulation, spaced by the computing time between them. */
final class SnapshotCache {
    static final long MAX_BYTES = Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 8);

    private static final long PARTICLE_BYTES = 44;

    /** The bytes of a path point, including its part of a short path's overhead. */
    private static final long POINT_BYTES = 256;

    private final long firstSpacing;
    private final long maxBytes;
    private final NavigableMap<Double, SimulationSnapshot> byTime = new TreeMap<>();
    private long spacing;
    private long sinceLast;

    SnapshotCache() {
        this(TimeUnit.MILLISECONDS.toNanos(20), MAX_BYTES);
    }

    /**
     * The spacing is in nanoseconds of computing time, and at least 1. It doubles whenever the memory limit is reached.
     */
    SnapshotCache(long spacing, long maxBytes) {
        this.maxBytes = maxBytes;
        firstSpacing = spacing;
        clear();
    }

    void clear() {
        byTime.clear();
        spacing = firstSpacing;
        sinceLast = 0;
    }

    void keepStart(Simulation simulation) {
        byTime.put(0.0, simulation.snapshot());
    }

    /** Call it after each step, with the second at which that ended and the time that it took. */
    void stepped(Simulation simulation, double time, long nanos) {
        boolean isPastLastSnapshot = byTime.isEmpty() || time > byTime.lastKey();
        sinceLast = isPastLastSnapshot ? sinceLast + nanos : 0;
        if (isPastLastSnapshot && sinceLast >= spacing && estimatedBytesOf(simulation) <= MAX_BYTES) {
            sinceLast = 0;
            byTime.put(time, simulation.snapshot());
            while (bytes() > maxBytes && byTime.size() > 1) {
                thin();
            }
        }
    }

    /** The latest snapshot that is not after a time, with its own time. */
    Optional<Map.Entry<Double, SimulationSnapshot>> before(double time) {
        return Optional.ofNullable(byTime.floorEntry(Math.max(time, 0)));
    }

    /** Drops the snapshots from a time on. */
    void dropFrom(double time) {
        byTime.tailMap(time, true).clear();
    }

    long bytes() {
        return byTime.values().stream().mapToLong(SimulationSnapshot::bytes).sum();
    }

    /** Estimates a snapshot's size beforehand, because taking the snapshot of a runaway effect could fill the heap. */
    private static long estimatedBytesOf(Simulation simulation) {
        return PARTICLE_BYTES * simulation.particleCount() + POINT_BYTES * simulation.pathPointCount();
    }

    /** Drops every other snapshot after the start. */
    private void thin() {
        List<Double> times = List.copyOf(byTime.keySet());
        for (int i = 1; i < times.size(); i += 2) {
            byTime.remove(times.get(i));
        }
        spacing = Math.min(2 * spacing, Long.MAX_VALUE / 4);
    }
}
