package mote.render.element;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A list that is filled anew for each frame, with the same objects. As a {@link List} it cannot be changed. */
public final class ReusedList<T> extends AbstractList<T> {
    private final Supplier<T> factory;

    /** Those in the list, followed by spare ones. */
    private final List<T> all = new ArrayList<>();

    private int size;

    public ReusedList(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Adds an object, which may hold stale values from its last use, and returns it. */
    public T claim() {
        if (size == all.size()) {
            // Those that are made together lie together, so the processor reads ahead of a pass over them.
            while (all.size() <= 2 * size) {
                all.add(factory.get());
            }
        }
        return all.get(size++);
    }

    /** Empties it, and keeps its objects. */
    public void reset() {
        size = 0;
    }

    @Override
    public T get(int index) {
        return all.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
