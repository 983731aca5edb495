package mote.editor.model.edit;

import java.util.Objects;
import java.util.regex.Pattern;
import mote.kernel.schema.Node;
import mote.model.project.Project;
import mote.model.project.Settings2D;

/**
 * The unit of length that a project is shown in: metres, or in 2D pixels.
 *
 * @param perMetre how many of it make a stored metre
 */
public record DisplayUnit(String symbol, double perMetre) {
    private static final Pattern METRE = Pattern.compile("\\bm\\b");

    public static DisplayUnit of(Project project) {
        Settings2D plane = project.plane();
        return plane == null ? new DisplayUnit("m", 1) : new DisplayUnit("px", plane.scale());
    }

    /** That of the project which a value is in. */
    public static DisplayUnit of(Node value) {
        Node parent = value.parent();
        return parent != null ? of(parent) : of((Project) Objects.requireNonNull(value.value()));
    }

    /** A unit of the schema, such as {@code m/s²}, as it is shown. */
    public String spell(String unit) {
        return METRE.matcher(unit).replaceAll(symbol);
    }

    /** What a value in a unit of the schema is multiplied by to be shown. */
    public double factor(String unit) {
        return Math.pow(perMetre, PropertyUnits.power("m", unit));
    }
}
