package mote.film.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mote.film.Footage;
import mote.film.Progress;
import mote.film.Take;
import mote.film.Timing;

/** What footage is printed as. */
public sealed interface Medium permits Sheet, Sequence, Gif, Mp4 {

    /**
     * Throws an exception that names the file, if writing so many frames would replace one that Mote did not make.
     * Writing checks this too; ask first, so as not to film in vain.
     */
    default void requireReplaceable(Destination destination, int frames) throws IOException {
        destination.requireReplaceable(destination.path(), Set.of());
    }

    /** Writes all of its files or none, and returns them. Cancelling writes none. */
    List<Path> write(Footage footage, Destination destination, Progress progress) throws IOException;

    /** Only a PNG can keep an alpha channel, or 16 bits. */
    default boolean isPng() {
        return this instanceof Sheet || this instanceof Sequence;
    }

    default Timing.Limits limits() {
        return Timing.Limits.NONE;
    }

    /** Why it cannot hold such a take, if it cannot. Options are called as on the command line. */
    default Optional<String> objection(Take take) {
        return Optional.empty();
    }
}
