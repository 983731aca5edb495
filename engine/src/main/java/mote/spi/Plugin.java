package mote.spi;

import java.util.List;

/** A jar's contribution of module types, found through {@link java.util.ServiceLoader}. */
public interface Plugin {
    /** Letters, digits, dots and dashes. Files spell this plug-in's types {@code vendor:Name}. */
    String vendor();

    /** Public records. On the module path their package must be exported or opened to {@code mote.engine}. */
    List<Class<? extends Record>> types();
}
