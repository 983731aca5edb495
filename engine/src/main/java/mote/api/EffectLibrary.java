package mote.api;

import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.api.internal.EffectLibraryImpl;
import mote.api.internal.LoadException;

/**
 * The effects of one file. It never changes, and threads may share it. Plug-ins are looked for through the calling
 * thread's context class loader.
 */
public interface EffectLibrary {
    /** Reads a {@code .mote} file or a Confetti {@code .json}. */
    static EffectLibrary load(Path file) throws EffectException {
        try {
            return EffectLibraryImpl.read(file);
        } catch (LoadException e) {
            throw new EffectException(e);
        }
    }

    /**
     * Reads a resource of the class path, as {@link Class#getResource} finds it, with the images and models beside it.
     *
     * @throws EffectException also if it is anywhere but in a folder, a local jar or the runtime image
     */
    static EffectLibrary load(URL resource) throws EffectException {
        try {
            return EffectLibraryImpl.read(resource);
        } catch (LoadException e) {
            throw new EffectException(e);
        }
    }

    /** Starts a library to be written in Java. */
    static LibraryBuilder builder() {
        return new LibraryBuilder();
    }

    /** Each effect's name or, if it has none, its id. */
    List<String> effects();

    /** What {@link ParticleSystem#setParameter} can set, each with its default of one, three or four numbers. */
    Map<String, List<Float>> parameters();

    /**
     * Reads the file again if it, or an image or model that it uses, has changed on disk. It is cheap enough to call a
     * few times a second.
     *
     * @throws EffectException if the changed file cannot be played; this library still can
     */
    Optional<EffectLibrary> reloadIfChanged() throws EffectException;

    /** What is doubtful but playable, one line each. */
    List<String> warnings();

    /** A new world, with nothing playing, that simulates on the caller's thread. */
    ParticleSystem newSystem();

    /**
     * The same on several threads, counting the caller's. The result is the same, and they end when the system is
     * garbage.
     */
    ParticleSystem newSystem(int threads);

    /** The library as the text of a {@code .mote} file. */
    String toJson();
}
