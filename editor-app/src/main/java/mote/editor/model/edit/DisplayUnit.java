package mote.editor.model.edit;

import java.util.Objects;
import java.util.regex.Pattern;
import mote.kernel.schema.Node;
import mote.model.project.Project;
import mote.model.project.Settings2D;

/**
 * The unit of length that a project is shown in: metres, or pixels in 2D.
 *
 * @param perMetre display units per stored metre
 */
public record DisplayUnit(String symbol, double perMetre) {
    private static final Pattern METRE = Pattern.compile("\\bm\\b");

    public static DisplayUnit of(Project project) {
        Settings2D plane = project.plane();
        return plane == null ? new DisplayUnit("m", 1) : new DisplayUnit("px", plane.scale());
    }

    /** The unit of the project that contains a value. */
    public static DisplayUnit of(Node value) {
        Node parent = value.parent();
        return parent != null ? of(parent) : of((Project) Objects.requireNonNull(value.value()));
    }

    /** Converts the text of a schema unit, such as {@code m/s²}, to this unit. */
    public String format(String unit) {
        return METRE.matcher(unit).replaceAll(symbol);
    }

    /** The factor from a stored value in a schema unit to the displayed value. */
    public double factor(String unit) {
        return Math.pow(perMetre, PropertyUnits.power("m", unit));
    }
}
