package mote.kernel.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A key that means nothing to a {@code mote} emitter, or a module type whose name promises what it does not do. The
 * editor offers it to {@code confetti} emitters only.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.TYPE})
public @interface ConfettiOnly {}
