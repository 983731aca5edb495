package mote.web.replacement;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import mote.api.internal.EffectLibraryImpl;
import mote.module.catalog.ModuleCatalog;
import mote.web.Host;
import org.jspecify.annotations.Nullable;

/** What the engine asks of a JVM. */
public final class Platform {
    private Platform() {}

    /** A browser does not say. This is enough for every limit that follows the heap to be at its documented value. */
    @Replaces(Runtime.class)
    public static long maxMemory(Runtime runtime) {
        return 4L << 30;
    }

    /** A browser cannot load plug-ins. */
    @Replaces(EffectLibraryImpl.class)
    public static ModuleCatalog installedCatalog() {
        return Catalog.INSTANCE;
    }

    /** Images are decoded by the browser, before a library is loaded. */
    @Replaces(ServiceLoader.class)
    public static <S> Optional<S> findFirst(ServiceLoader<S> services) {
        return Optional.empty();
    }

    @Replaces(WeakReference.class)
    @SuppressWarnings("ReferenceEquality")
    public static <T> boolean refersTo(WeakReference<T> reference, @Nullable T object) {
        return reference.get() == object;
    }

    /** A trace of WebAssembly's frames would name nothing. */
    @Replaces(Throwable.class)
    public static Throwable fillInStackTrace(Throwable thrown) {
        return thrown;
    }

    @Replaces(System.class)
    public static long nanoTime() {
        return (long) (Host.now() * 1e6);
    }

    private static final class Catalog {
        static final ModuleCatalog INSTANCE = new ModuleCatalog(ModuleCatalog.builtIn(), List.of());
    }
}
