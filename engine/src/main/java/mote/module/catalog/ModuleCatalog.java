package mote.module.catalog;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import mote.kernel.schema.Schema;
import mote.spi.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * The schema that a program works with.
 *
 * @param failures why plug-ins were left out, one sentence each; a broken plug-in never stops Mote from starting
 */
public record ModuleCatalog(Schema schema, List<String> failures) {
    private static final Schema BUILT_IN = Schema.of(BuiltInModules.TYPES);

    /** The service loader cannot always get past a provider that it failed on, and then fails in every call. */
    private static final int MAX_FAILURES = 1000;

    /** Returns a schema of Mote's own types only. */
    public static Schema builtIn() {
        return BUILT_IN;
    }

    /** Whether a module is of one of Mote's own types. */
    public static boolean isBuiltIn(Object module) {
        return BuiltInModules.TYPES.contains(module.getClass());
    }

    /**
     * Loads Mote's types and those of every plug-in that a class loader can see, on its class path or its module path.
     */
    public static ModuleCatalog load(@Nullable ClassLoader loader) {
        Schema schema = BUILT_IN;
        List<String> failures = new ArrayList<>();
        Iterator<Plugin> plugins = ServiceLoader.load(Plugin.class, loader).iterator();
        while (failures.size() < MAX_FAILURES) {
            try {
                if (!plugins.hasNext()) {
                    break;
                }
                schema = schema.with(plugins.next());
            } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
                failures.add("a plug-in was left out: " + e.getMessage());
            }
        }
        return new ModuleCatalog(schema, failures.stream().distinct().toList());
    }
}
