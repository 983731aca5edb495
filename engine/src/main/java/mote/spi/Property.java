package mote.spi;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a record component to users. The component's name is its key in files.
 *
 * <p>A component may be a {@code float}, an {@code int} (unsigned), a {@code long} (a seed), a {@code boolean}, a
 * {@code String}, an enum, a module family, a record of such components such as {@link Vec3} and {@link Rgba}, or a
 * {@code List} of any of these. JSpecify's {@code Nullable} makes it optional.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Property {
    String help();

    /** The label in the editor. By default it is the key, written out in words. */
    String label() default "";

    /** Such as {@code m}, {@code s} or {@code m/s}. The editor shows {@code rad} and {@code rad/s} in degrees. */
    String unit() default "";

    /** The minimum useful value. A file may go below it, with a warning, so a kernel must clamp where that matters. */
    double min() default Double.NEGATIVE_INFINITY;

    /** The maximum useful value, on the same terms as {@link #min}. */
    double max() default Double.POSITIVE_INFINITY;

    /**
     * The default, as JSON in which keys need no quotes, single quotes will do, and a vector or colour may be an array.
     * Without one it is zero, empty, false or null.
     */
    String initial() default "";
}
