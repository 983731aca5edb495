package mote.editor.retouch;

import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.project.Force;
import mote.schema.Field;
import mote.schema.Node;
import mote.visual.Span;

/** The powers of length and of time in a quantity: an acceleration is (1, −2). */
record Dimension(int length, int time) {
    private static final Dimension NONE = new Dimension(0, 0);

    /** Properties without a unit that are in the unit of whatever their generator fills. */
    private static final Set<String> AS_GENERATED = Set.of(
            "RandomSize.minimum",
            "RandomSize.maximum",
            "ValueStrength.strengthGenerator",
            "NormalLinearVelocity.strength",
            "NormalBurstLinearVelocity.strength",
            "RandomNormalOffsetPosition.minimumStrength",
            "RandomNormalOffsetPosition.maximumStrength");

    /** Properties whose unit does not tell the whole story. A vortex's push is the one at a distance of a metre. */
    private static final Map<String, Dimension> EXCEPTIONS = Map.of(
            "MeshSurface.scale", new Dimension(1, 0),
            "Vortex.strength", new Dimension(2, -2),
            "Vortex.pullStrength", new Dimension(2, -2));

    static Dimension of(Node property) {
        Field field = property.field();
        Node owner = property.parent();
        if (field == null || owner == null) {
            return NONE;
        } else if (owner.value() instanceof List<?>
                || (field.isGeneric() && !field.isInline())
                || AS_GENERATED.contains(field.toString())) {
            return of(owner);
        } else if (owner.value() instanceof Span span) {
            return new Dimension(0, span.space() == Span.Space.ABSOLUTE ? 1 : 0);
        }
        Dimension written = EXCEPTIONS.getOrDefault(field.toString(), parse(field.unit()));
        return written.time == -2 && isTakenAsVelocity(owner) ? new Dimension(written.length, -1) : written;
    }

    /** Reads units such as {@code m/s²} and {@code 1/m}. */
    private static Dimension parse(String unit) {
        String[] sides = (unit + "/").split("/", -1);
        return new Dimension(power("m", sides[0]) - power("m", sides[1]), power("s", sides[0]) - power("s", sides[1]));
    }

    private static int power(String base, String side) {
        return side.equals(base) ? 1 : side.equals(base + "²") ? 2 : 0;
    }

    private static boolean isTakenAsVelocity(Node field) {
        Node wrapper = field.parent();
        return wrapper != null
                && wrapper.value() instanceof Force force
                && force.applyMode() != Force.Mode.ACCELERATION;
    }
}
