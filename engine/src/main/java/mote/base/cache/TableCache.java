package mote.base.cache;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Lookup tables and the like, each kept under the inputs that it was baked from. Inputs are immutable, so the key is
 * the backup copy. Keep one bakery across edits, and use it from one thread at a time.
 */
public final class TableCache {
    private final Map<Object, Object> baked = new HashMap<>();
    private final Set<Object> used = new HashSet<>();
    private long bakes;

    /** What the recipe makes of the inputs. Inputs of one class must always come with the same recipe. */
    public <I, T> T bake(I inputs, Function<I, T> recipe) {
        used.add(inputs);
        @SuppressWarnings("unchecked") // By the rule above.
        T product = (T) baked.computeIfAbsent(inputs, _ -> {
            bakes++;
            return recipe.apply(inputs);
        });
        return product;
    }

    /** Throws away whatever has not been asked for since the last sweep. */
    public void sweep() {
        baked.keySet().retainAll(used);
        used.clear();
    }

    /** How many things have ever been baked, as opposed to found. */
    public long bakes() {
        return bakes;
    }

    public int size() {
        return baked.size();
    }
}
