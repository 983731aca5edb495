package mote.editor.model.edit;

import java.util.List;
import java.util.Set;
import mote.kernel.schema.Field;
import mote.kernel.schema.Node;
import mote.kernel.schema.PropertyId;
import mote.model.project.Force;
import mote.module.generator.NormalVelocity;
import mote.module.generator.RandomOffsetAlongNormal;
import mote.module.generator.RandomSize;
import mote.module.generator.ScatteredNormalVelocity;
import mote.module.generator.VectorTimesStrength;
import mote.module.visual.LifetimePortion;

/** Finds a value's actual unit, which can depend on its parent and on neighbouring values. */
public final class PropertyUnits {
    /** Properties without a unit of their own that are in the unit of whatever their generator fills. */
    private static final Set<PropertyId> AS_GENERATED = Set.of(
            new PropertyId(RandomSize.class, "minimum"),
            new PropertyId(RandomSize.class, "maximum"),
            new PropertyId(VectorTimesStrength.class, "strengthGenerator"),
            new PropertyId(NormalVelocity.class, "strength"),
            new PropertyId(ScatteredNormalVelocity.class, "strength"),
            new PropertyId(RandomOffsetAlongNormal.class, "minimumStrength"),
            new PropertyId(RandomOffsetAlongNormal.class, "maximumStrength"));

    private PropertyUnits() {}

    /** Returns the unit as the schema writes it; empty if the value has none. */
    public static String of(Node value) {
        Field field = value.field();
        Node owner = value.parent();
        if (field == null || owner == null) {
            return "";
        } else if (owner.value() instanceof List<?>
                || (field.isGeneric() && !field.isInline())
                || AS_GENERATED.contains(field.id())) {
            return of(owner);
        } else if (owner.value() instanceof LifetimePortion span && value.value() instanceof Float) {
            return span.space() == LifetimePortion.Space.ABSOLUTE ? "s" : "";
        }
        return isTakenAsVelocity(owner) ? field.unit().replace("s²", "s") : field.unit();
    }

    /** The power of a base unit in a unit: that of {@code s} in {@code m/s²} is −2. */
    public static int power(String base, String unit) {
        String[] sides = (unit + "/").split("/", -1);
        return powerOnOneSide(base, sides[0]) - powerOnOneSide(base, sides[1]);
    }

    private static int powerOnOneSide(String base, String side) {
        return side.equals(base) ? 1 : side.equals(base + "²") ? 2 : 0;
    }

    private static boolean isTakenAsVelocity(Node field) {
        Node wrapper = field.parent();
        return wrapper != null
                && wrapper.value() instanceof Force force
                && force.applyMode() != Force.Mode.ACCELERATION;
    }
}
