package mote.spi;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a record as a type of module that users can add. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface ModuleType {
    /** What it does, for the add menu and the reference. */
    String help();

    /** The {@code type} in files, if not the record's own name. Unique within its family, ignoring case. */
    String name() default "";

    /** What it computes, in Markdown, for the reference. */
    String formula() default "";
}
