package mote.simulation.gpu;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import mote.base.state.SimulationState;

/** A queue of reusable objects. Each is addressed by its sequence number among all that were ever added. */
final class RingQueue<T> implements SimulationState {
    private final Supplier<T> factory;
    private final List<T> items = new ArrayList<>();
    private int head;
    private long first;
    private int size;

    RingQueue(Supplier<T> factory) {
        this.factory = factory;
    }

    long first() {
        return first;
    }

    long end() {
        return first + size;
    }

    int size() {
        return size;
    }

    T get(long number) {
        return items.get((int) ((head + number - first) % items.size()));
    }

    /** Appends an item and returns it. It may hold stale values from its last use. */
    T add() {
        if (size == items.size()) {
            Collections.rotate(items, -head);
            head = 0;
            for (int i = 0; i <= size / 2; i++) {
                items.add(factory.get());
            }
        }
        return get(first + size++);
    }

    void removeFirst() {
        head = (head + 1) % items.size();
        first++;
        size--;
    }
}
