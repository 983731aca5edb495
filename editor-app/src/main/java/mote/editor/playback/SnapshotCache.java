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
    private final NavigableMap<Long, SimulationSnapshot> byStep = new TreeMap<>();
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
        byStep.clear();
        spacing = firstSpacing;
        sinceLast = 0;
    }

    void keepStart(Simulation simulation) {
        byStep.put(0L, simulation.snapshot());
    }

    /** Call it after each step, with the time that it took. */
    void stepped(Simulation simulation, long step, long nanos) {
        boolean isPastLastSnapshot = byStep.isEmpty() || step > byStep.lastKey();
        sinceLast = isPastLastSnapshot ? sinceLast + nanos : 0;
        if (isPastLastSnapshot && sinceLast >= spacing && estimatedBytesOf(simulation) <= MAX_BYTES) {
            sinceLast = 0;
            byStep.put(step, simulation.snapshot());
            while (bytes() > maxBytes && byStep.size() > 1) {
                thin();
            }
        }
    }

    /** The latest snapshot that is not after a step, with its own step. */
    Optional<Map.Entry<Long, SimulationSnapshot>> before(long step) {
        return Optional.ofNullable(byStep.floorEntry(Math.max(step, 0)));
    }

    long bytes() {
        return byStep.values().stream().mapToLong(SimulationSnapshot::bytes).sum();
    }

    /** Estimates a snapshot's size beforehand, because taking the snapshot of a runaway effect could fill the heap. */
    private static long estimatedBytesOf(Simulation simulation) {
        return PARTICLE_BYTES * simulation.particleCount() + POINT_BYTES * simulation.pathPointCount();
    }

    /** Drops every other snapshot after the start. */
    private void thin() {
        List<Long> steps = List.copyOf(byStep.keySet());
        for (int i = 1; i < steps.size(); i += 2) {
            byStep.remove(steps.get(i));
        }
        spacing = Math.min(2 * spacing, Long.MAX_VALUE / 4);
    }
}
