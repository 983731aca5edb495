package mote.simulation.compile;

import java.util.ArrayList;
import java.util.List;
import mote.model.parameter.ValueTable;

/**
 * The variants of a project that were asked for last. Instances with the same values share one, and going back to
 * recent values, as a pooled instance does when it gets its team's gradient again, compiles nothing.
 */
final class VariantCache {
    private static final int CAPACITY = 16;

    private final CompiledProject base;

    /** The most recently used comes last. */
    private final List<CompiledProject> recent = new ArrayList<>();

    VariantCache(CompiledProject base) {
        this.base = base;
    }

    /** Returns what to play with some values of the slots, in place of {@code current}. */
    CompiledProject find(ValueTable slots, CompiledProject current) {
        if (current.isCompiledFor(slots)) {
            return current;
        } else if (base.isCompiledFor(slots)) {
            return base;
        }
        int index = recent.size() - 1;
        while (index >= 0 && !recent.get(index).isCompiledFor(slots)) {
            index--;
        }
        recent.add(index >= 0 ? recent.remove(index) : base.variant(slots, current));
        if (recent.size() > CAPACITY) {
            recent.removeFirst();
        }
        return recent.getLast();
    }
}
