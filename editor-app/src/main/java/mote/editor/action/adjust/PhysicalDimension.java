package mote.editor.action.adjust;

import java.util.Set;
import mote.editor.model.edit.PropertyUnits;
import mote.kernel.schema.Node;
import mote.kernel.schema.PropertyId;
import mote.module.force.Vortex;
import mote.module.shape.random.MeshSurface;

/** The powers of length and of time in a quantity: an acceleration is (1, −2). */
record PhysicalDimension(int length, int time) {
    /**
     * Properties with one more power of length than their unit says. A model's scale is in metres per model unit, and a
     * vortex's strength is that at a distance of one metre.
     */
    private static final Set<PropertyId> HIDDEN_LENGTH = Set.of(
            new PropertyId(MeshSurface.class, "scale"),
            new PropertyId(Vortex.class, "strength"),
            new PropertyId(Vortex.class, "pullStrength"));

    static PhysicalDimension of(Node property) {
        String unit = PropertyUnits.of(property);
        int hidden = property.field() != null
                        && HIDDEN_LENGTH.contains(property.field().id())
                ? 1
                : 0;
        return new PhysicalDimension(hidden + PropertyUnits.power("m", unit), PropertyUnits.power("s", unit));
    }
}
