package mote.model.asset;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of looking for one image or model.
 *
 * @param file where it was found; null if it was not, or is not on disk
 * @param failure why there is no content, in lower case; empty if there is
 * @param warning why the file may not be the one that was meant, to follow its path in a sentence; or empty
 * @param dependencies the other files that it asked for, such as a model's textures
 * @param isFound whether its path led to anything, readable or not
 * @param overBudget whether it has no content only because there was no memory left for it
 */
public record LoadResult<T>(
        @Nullable T content,
        @Nullable Path file,
        String failure,
        String warning,
        List<Path> dependencies,
        boolean isFound,
        boolean overBudget) {
    public LoadResult(@Nullable T content, @Nullable Path file, String failure) {
        this(content, file, failure, "", List.of(), content != null || file != null, false);
    }

    static <T> LoadResult<T> damaged(String failure) {
        return new LoadResult<>(null, null, failure, "", List.of(), true, false);
    }

    /** The capacity is in bytes. */
    static <T> LoadResult<T> overBudget(long capacity, @Nullable Path file, List<Path> dependencies) {
        String failure = "decoded, and with any files before it, it needs more than the " + (capacity >> 20)
                + " MB of memory there is for them";
        return new LoadResult<>(null, file, failure, "", dependencies, true, true);
    }

    /** Returns its own file and those that it depends on. */
    public List<Path> files() {
        return Stream.concat(Stream.ofNullable(file), dependencies.stream()).toList();
    }

    LoadResult<T> withWarning(String text) {
        return new LoadResult<>(content, file, failure, text, dependencies, isFound, overBudget);
    }
}
