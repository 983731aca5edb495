package mote.kernel.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a key that has no effect on a {@code mote} emitter, or a module type that does not do what its name suggests.
 * The editor offers it to {@code confetti} emitters only.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.TYPE})
public @interface ConfettiOnly {}
