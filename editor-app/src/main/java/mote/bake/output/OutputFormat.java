package mote.bake.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mote.bake.BakeSettings;
import mote.bake.BakedFrames;
import mote.bake.ProgressListener;

/** A file format for baked frames. */
public sealed interface OutputFormat permits FlipbookFormat, PngSequenceFormat, GifFormat, Mp4Format {

    /**
     * Throws an exception that names the file, if writing such a bake would replace one that Mote did not make. Writing
     * checks this too; ask first, so as not to bake in vain.
     */
    default void requireReplaceable(OutputDestination destination, BakeSettings settings) throws IOException {
        destination.requireReplaceable(destination.path(), Set.of());
    }

    /** Writes all of its files or none, and returns them. Cancelling writes none. */
    List<Path> write(BakedFrames baked, OutputDestination destination, ProgressListener progress) throws IOException;

    /** The most frames a second that it can play. */
    default double maxRate() {
        return Double.POSITIVE_INFINITY;
    }

    /**
     * Returns why it cannot hold a bake with these settings, if it cannot. Options are named as on the command line.
     */
    default Optional<String> checkSettings(BakeSettings settings) {
        return Optional.empty();
    }
}
