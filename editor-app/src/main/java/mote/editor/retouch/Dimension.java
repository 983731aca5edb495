package mote.editor.retouch;

import java.util.Set;
import mote.editor.edit.Units;
import mote.schema.Node;

/** The powers of length and of time in a quantity: an acceleration is (1, −2). */
record Dimension(int length, int time) {
    /**
     * Properties that are a length more than their unit says. A model's scale is in metres to its own unit, and a
     * vortex's push is the one at a distance of a metre.
     */
    private static final Set<String> HIDDEN_LENGTH =
            Set.of("MeshSurface.scale", "Vortex.strength", "Vortex.pullStrength");

    static Dimension of(Node property) {
        String unit = Units.of(property);
        int hidden = HIDDEN_LENGTH.contains(String.valueOf(property.field())) ? 1 : 0;
        return new Dimension(hidden + Units.power("m", unit), Units.power("s", unit));
    }
}
