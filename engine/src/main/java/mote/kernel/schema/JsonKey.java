package mote.kernel.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Where a key departs from the rule that Confetti needs every key, and reads it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface JsonKey {
    Rule value();

    /** For {@link Rule#OVERRIDDEN}: the key that takes its place. */
    String by() default "";

    /** The departures. */
    enum Rule {
        /** No departure. */
        USUAL,
        /** It has no default, so Mote needs it too. */
        REQUIRED,
        /** A list for which Confetti also takes null. */
        NULL_IS_EMPTY,
        /** Left out when null, because Confetti fails on a null. */
        ABSENT_IF_NULL,
        /** Customary, but Confetti never reads it. */
        UNREAD,
        /** Unread when another key is there. */
        OVERRIDDEN
    }
}
