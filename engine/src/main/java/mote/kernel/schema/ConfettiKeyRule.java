package mote.kernel.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks an exception to the rule that Confetti requires every key and reads it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface ConfettiKeyRule {
    Rule value();

    /** For {@link Rule#OVERRIDDEN}: the key that overrides it. */
    String by() default "";

    /** The kinds of exception. */
    enum Rule {
        /** No exception. */
        USUAL,
        /** It has no default, so Mote needs it too. */
        REQUIRED,
        /** A list for which Confetti also takes null. */
        NULL_IS_EMPTY,
        /** Left out when null, because Confetti fails on a null. */
        ABSENT_IF_NULL,
        /** A text, a list or a switch of Mote's that few files use, and that is left out when empty or off. */
        ABSENT_IF_EMPTY,
        /** Usually written, but Confetti never reads it. */
        UNREAD,
        /** Ignored when another key is present. */
        OVERRIDDEN
    }
}
