package mote.simulation.particle;

import java.util.HashMap;
import java.util.Map;
import mote.simulation.compile.CompiledEmitter;

/** Adds up the time that steps spend on each emitter. It does nothing until it is enabled, and is for one thread. */
public final class EmitterTimer {
    private final Map<Integer, Long> nanos = new HashMap<>();
    private boolean isEnabled;

    public void enable() {
        isEnabled = true;
    }

    /** Returns the value to pass to {@code stop}. */
    public long start() {
        return isEnabled ? System.nanoTime() : 0;
    }

    public void stop(CompiledEmitter emitter, long started) {
        if (isEnabled) {
            nanos.merge(emitter.id(), System.nanoTime() - started, Long::sum);
        }
    }

    /** Splits the time among the emitters that share a pool, by their numbers of particles. */
    public void stop(ParticlePool pool, long started) {
        if (isEnabled) {
            long spent = System.nanoTime() - started;
            pool.forEachRun((emitter, block, start, end) ->
                    nanos.merge(emitter.id(), spent * (end - start) / pool.size(), Long::sum));
        }
    }

    /** Returns the nanoseconds since the last call, by emitter id. */
    public Map<Integer, Long> take() {
        Map<Integer, Long> taken = new HashMap<>(nanos);
        nanos.clear();
        return taken;
    }
}
