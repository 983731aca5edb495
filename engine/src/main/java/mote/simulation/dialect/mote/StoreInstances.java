package mote.simulation.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mote.base.state.SimulationState;

/**
 * The emitter instances of one store. Most sub-emitters spawn at once and then only wait for their particles to die.
 * Those are dormant, and a step does not touch them.
 */
final class StoreInstances implements SimulationState {
    /** Those that take steps, in the order in which they spawn. */
    final List<EmitterInstance> active = new ArrayList<>(1);

    private final List<EmitterInstance> dormant = new ArrayList<>();

    /** The dormant ones whose last particle has died in this step. */
    private final List<EmitterInstance> finished = new ArrayList<>();

    /** The seconds that the dormant ones have been stepped by. Each notes it as it becomes one. */
    double dormantTime;

    boolean isEmpty() {
        return active.isEmpty() && dormant.isEmpty();
    }

    boolean hasDormant() {
        return !dormant.isEmpty();
    }

    List<EmitterInstance> all() {
        return dormant.isEmpty()
                ? active
                : Stream.concat(dormant.stream(), active.stream()).toList();
    }

    void onParticleDied(EmitterInstance instance) {
        if (instance.dormantIndex >= 0 && instance.isFinished()) {
            finished.add(instance);
        }
    }

    /** Has the store release those that have ended and have no particle left, and lets others that have ended rest. */
    void endStep(ParticleStore store) {
        while (!finished.isEmpty()) {
            EmitterInstance instance = finished.removeLast();
            dormant.getLast().dormantIndex = instance.dormantIndex;
            dormant.set(instance.dormantIndex, dormant.getLast());
            dormant.removeLast();
            store.release(instance);
        }
        int kept = 0;
        for (int i = 0; i < active.size(); i++) {
            EmitterInstance instance = active.get(i);
            if (instance.isFinished()) {
                store.release(instance);
            } else if (instance.canBeDormant()) {
                instance.becomeDormant(dormant.size(), dormantTime);
                dormant.add(instance);
            } else if (kept++ < i) {
                active.set(kept - 1, instance);
            }
        }
        while (active.size() > kept) {
            active.removeLast();
        }
    }

    /** Has the store release them all. */
    void clear(ParticleStore store) {
        while (!isEmpty()) {
            store.release((active.isEmpty() ? dormant : active).removeLast());
        }
        finished.clear();
        dormantTime = 0;
    }
}
