package mote.editor.edit;

import java.util.Objects;
import java.util.regex.Pattern;
import mote.project.Plane;
import mote.project.Project;
import mote.schema.Node;

/**
 * The unit of length that a project is shown in: metres, or in 2D pixels.
 *
 * @param perMetre how many of it make a stored metre
 */
public record Yardstick(String symbol, double perMetre) {
    private static final Pattern METRE = Pattern.compile("\\bm\\b");

    public static Yardstick of(Project project) {
        Plane plane = project.plane();
        return plane == null ? new Yardstick("m", 1) : new Yardstick("px", plane.scale());
    }

    /** That of the project which a value is in. */
    public static Yardstick of(Node value) {
        Node parent = value.parent();
        return parent != null ? of(parent) : of((Project) Objects.requireNonNull(value.value()));
    }

    /** A unit of the schema, such as {@code m/s²}, as it is shown. */
    public String spell(String unit) {
        return METRE.matcher(unit).replaceAll(symbol);
    }

    /** What a value in a unit of the schema is multiplied by to be shown. */
    public double factor(String unit) {
        return Math.pow(perMetre, Units.power("m", unit));
    }
}
