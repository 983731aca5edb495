package mote.web.replacement;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that is called in place of another class's method of the same name and parameters. An instance
 * method's receiver becomes the first parameter.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    /** The class through which callers name the method. */
    Class<?> value();
}
