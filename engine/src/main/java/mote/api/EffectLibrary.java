package mote.api;

import java.nio.file.Path;
import java.util.List;

/**
 * The effects of one file. It never changes, and threads may share it. Plug-ins are looked for through the calling
 * thread's context class loader.
 */
public interface EffectLibrary {
    /** Reads a {@code .mote} file or a Confetti {@code .json}. */
    static EffectLibrary load(Path file) throws EffectException {
        return LoadedLibrary.read(file);
    }

    /** Starts a library to be written in Java. */
    static LibraryBuilder builder() {
        return new LibraryBuilder();
    }

    /** Each effect's name or, if it has none, its id. */
    List<String> effects();

    /** What is doubtful but playable, one line each. */
    List<String> warnings();

    /** A new world, with nothing playing, that simulates on the caller's thread. */
    ParticleSystem newSystem();

    /** The library as the text of a {@code .mote} file. */
    String toJson();
}
