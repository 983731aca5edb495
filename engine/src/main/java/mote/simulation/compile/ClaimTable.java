package mote.simulation.compile;

import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import mote.kernel.live.PropertyClaims;
import mote.kernel.schema.Node;
import mote.model.parameter.BoundProperty;
import mote.model.parameter.ParameterBinder;
import mote.model.project.Project;

/**
 * Finds bound properties by the records that hold them, and notes which are claimed. Binding makes new records along
 * each bound path, so none of them is found anywhere else in the project.
 */
final class ClaimTable implements PropertyClaims {
    private final IdentityHashMap<Object, Map<String, Integer>> slotsByOwner = new IdentityHashMap<>();
    private final BitSet claimed = new BitSet();
    private final BitSet compiledIn = new BitSet();

    ClaimTable(List<BoundProperty> properties, Project bound) {
        for (int slot = 0; slot < properties.size(); slot++) {
            Node property = ParameterBinder.nodeAt(properties.get(slot).address(), bound);
            slotsByOwner
                    .computeIfAbsent(Objects.requireNonNull(property.parent()).value(), owner -> new HashMap<>())
                    .put(property.address().last(), slot);
        }
    }

    @Override
    public int claim(Object owner, String key) {
        int slot = slotsByOwner.getOrDefault(owner, Map.of()).getOrDefault(key, UNBOUND);
        if (slot != UNBOUND) {
            claimed.set(slot);
        }
        return slot;
    }

    @Override
    public void compileIn(Object owner) {
        slotsByOwner.getOrDefault(owner, Map.of()).values().forEach(compiledIn::set);
    }

    /** Whether all the kernels compiled so far read a property from its slot. */
    boolean isLive(int slot) {
        return claimed.get(slot) && !compiledIn.get(slot);
    }
}
