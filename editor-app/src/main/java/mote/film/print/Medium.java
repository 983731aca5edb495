package mote.film.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mote.asset.ImageCodec;
import mote.film.Footage;
import mote.film.Progress;
import mote.film.Take;

/** What footage is printed as. */
public sealed interface Medium permits Sheet, Sequence, Gif, Mp4 {

    /**
     * Writes each file whole or not at all, and returns them. Cancelling writes none.
     *
     * @param place a file; for a {@link Sequence}, a folder
     */
    List<Path> write(Footage footage, Path place, ImageCodec codec, Progress progress) throws IOException;

    /** Only a PNG can keep an alpha channel, or 16 bits. */
    default boolean isPng() {
        return this instanceof Sheet || this instanceof Sequence;
    }

    /** Why it cannot hold such a take, if it cannot. */
    default Optional<String> objection(Take take) {
        return Optional.empty();
    }
}
