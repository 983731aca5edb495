package mote.spi;

import java.util.List;

/** A jar's contribution of module types, found through {@link java.util.ServiceLoader}. */
public interface Plugin {
    /**
     * Returns a name of letters, digits, dots and dashes. In files, this plug-in's types are written
     * {@code vendor:Name}.
     */
    String vendor();

    /**
     * Returns the module types, which are public records. On the module path their package must be exported or opened
     * to {@code mote.engine}.
     */
    List<Class<? extends Record>> types();
}
