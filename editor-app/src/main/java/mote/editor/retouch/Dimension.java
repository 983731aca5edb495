package mote.editor.retouch;

import java.util.Set;
import mote.editor.edit.Units;
import mote.force.Vortex;
import mote.schema.Node;
import mote.schema.PropertyId;
import mote.shape.random.MeshSurface;

/** The powers of length and of time in a quantity: an acceleration is (1, −2). */
record Dimension(int length, int time) {
    /**
     * Properties that are a length more than their unit says. A model's scale is in metres to its own unit, and a
     * vortex's push is the one at a distance of a metre.
     */
    private static final Set<PropertyId> HIDDEN_LENGTH = Set.of(
            new PropertyId(MeshSurface.class, "scale"),
            new PropertyId(Vortex.class, "strength"),
            new PropertyId(Vortex.class, "pullStrength"));

    static Dimension of(Node property) {
        String unit = Units.of(property);
        int hidden = property.field() != null
                        && HIDDEN_LENGTH.contains(property.field().id())
                ? 1
                : 0;
        return new Dimension(hidden + Units.power("m", unit), Units.power("s", unit));
    }
}
