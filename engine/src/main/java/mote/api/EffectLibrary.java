package mote.api;

import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mote.api.internal.DiskSource;
import mote.api.internal.HostSource;
import mote.api.internal.LoadException;
import org.jspecify.annotations.Nullable;

/**
 * The effects of one file. A library is immutable, and threads may share it. Plug-ins are found through the calling
 * thread's context class loader.
 */
public interface EffectLibrary {
    /** Reads a {@code .mote} file or a Confetti {@code .json}. */
    static EffectLibrary load(Path file) throws EffectException {
        try {
            return DiskSource.load(file);
        } catch (LoadException e) {
            throw new EffectException(e);
        }
    }

    /**
     * Reads a resource of the class path, as {@link Class#getResource} finds it, with the images and models beside it.
     *
     * @throws EffectException also if it is null, as for a resource that was not found, or anywhere but in a folder, a
     *     local jar or the runtime image
     */
    static EffectLibrary load(@Nullable URL resource) throws EffectException {
        try {
            return DiskSource.load(resource);
        } catch (LoadException e) {
            throw new EffectException(e);
        }
    }

    /** Reads a file, with its images and models, through the game's own file system and not from the disk. */
    static EffectLibrary load(String path, FileSource files) throws EffectException {
        try {
            return HostSource.load(path, files, null);
        } catch (LoadException e) {
            throw new EffectException(e);
        }
    }

    /** Does the same, and decodes the images with the game's own decoder. */
    static EffectLibrary load(String path, FileSource files, PngDecoder images) throws EffectException {
        try {
            return HostSource.load(path, files, images);
        } catch (LoadException e) {
            throw new EffectException(e);
        }
    }

    /** Returns a builder, for writing a library in Java. */
    static LibraryBuilder builder() {
        return new LibraryBuilder();
    }

    /** Returns each effect's name or, if it has none, its id. */
    List<String> effects();

    /**
     * Returns the names that {@link ParticleSystem#setParameter} can set, each with its default of one, three or four
     * numbers. Gradient and curve parameters are left out.
     */
    Map<String, List<Float>> parameters();

    /**
     * Reads the file again if it, or an image or model that it uses, has changed or is no longer missing. On disk it is
     * cheap enough to call a few times a second. A {@link FileSource} is asked for all the files again.
     *
     * @throws EffectException if the changed file cannot be played; this library still can
     */
    Optional<EffectLibrary> reloadIfChanged() throws EffectException;

    /** Returns the problems that do not prevent playing, one line each. */
    List<String> warnings();

    /** Creates an empty particle system that simulates on the caller's thread. */
    ParticleSystem newSystem();

    /**
     * Creates an empty particle system that simulates on several threads, counting the caller's. The results are the
     * same for any number. The threads end when the system is garbage collected.
     */
    ParticleSystem newSystem(int threads);

    /** Returns the library as the text of a {@code .mote} file. */
    String toJson();
}
