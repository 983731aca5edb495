package mote.model.asset;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of looking for one image or model.
 *
 * @param file where it was found; null if it was not, or is built in
 * @param failure why there is no content, in lower case; empty if there is
 * @param warning why the file may not be the one that was meant, to follow its path in a sentence; or empty
 * @param dependencies the other files that it asked for, such as a model's textures
 * @param overBudget whether it has no content only because there was no memory left for it
 */
public record LoadResult<T>(
        @Nullable T content,
        @Nullable Path file,
        String failure,
        String warning,
        List<Path> dependencies,
        boolean overBudget) {
    public LoadResult(@Nullable T content, @Nullable Path file, String failure) {
        this(content, file, failure, "", List.of(), false);
    }

    /** Returns its own file and those that it depends on. */
    public List<Path> files() {
        return Stream.concat(Stream.ofNullable(file), dependencies.stream()).toList();
    }

    LoadResult<T> withWarning(String text) {
        return new LoadResult<>(content, file, failure, text, dependencies, overBudget);
    }
}
