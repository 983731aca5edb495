package mote.simulation.dialect.mote;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mote.base.state.SimulationState;
import mote.simulation.compile.CompiledLaunch;
import org.jspecify.annotations.Nullable;

/** The stores of one playback. Most of a long effect's are idle at any time, and a frame visits only the others. */
final class StoreTable implements SimulationState {
    /** In the order of the file. An emitter has one for the effect, and then one for each socket that it can run on. */
    final List<ParticleStore> all;

    private final int sockets;
    /** Their keys, which rise. */
    private final int[] keys;

    private final List<ParticleStore> active = new ArrayList<>();
    private boolean areActiveStale;

    StoreTable(List<ParticleStore> stores, int sockets) {
        all = List.copyOf(stores);
        this.sockets = sockets;
        keys = all.stream()
                .mapToInt(store -> keyOf(store.emitter.index(), store.socket))
                .toArray();

        Set<ParticleStore> visited = new HashSet<>();
        Deque<ParticleStore> order = new ArrayDeque<>();
        all.reversed().forEach(store -> putBeforeChildren(store, visited, order));
        int rank = 0;
        for (ParticleStore store : order) {
            store.rank = rank++;
        }
    }

    /** Returns null if the launch starts an emitter of the other dialect. */
    @Nullable
    ParticleStore find(CompiledLaunch launch, int socket) {
        int index = Arrays.binarySearch(keys, keyOf(launch.emitter(), socket));
        return index < 0 ? null : all.get(index);
    }

    /** Returns those that are not idle. The list stays as it is until the next call. */
    List<ParticleStore> active() {
        if (areActiveStale) {
            areActiveStale = false;
            active.clear();
            for (int i = 0; i < all.size(); i++) {
                if (!all.get(i).isIdle()) {
                    active.add(all.get(i));
                }
            }
        }
        return active;
    }

    /** Call it when a store becomes idle, or stops being so. */
    void onActivityChanged() {
        areActiveStale = true;
    }

    private int keyOf(int emitterIndex, int socket) {
        return emitterIndex * (sockets + 1) + socket;
    }

    private void putBeforeChildren(ParticleStore store, Set<ParticleStore> visited, Deque<ParticleStore> order) {
        if (visited.add(store)) {
            store.emitter
                    .subEmitters()
                    .all()
                    .flatMap(launch -> Stream.ofNullable(find(launch, store.socket)))
                    .forEach(child -> putBeforeChildren(child, visited, order));
            order.addFirst(store);
        }
    }
}
