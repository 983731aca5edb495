package mote.asset;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of looking for one image or model.
 *
 * @param file where it was found; null if it was not, or is built in
 * @param failure why there is no content, in lower case; empty if there is
 */
public record Loaded<T>(@Nullable T content, @Nullable Path file, String failure) {}
