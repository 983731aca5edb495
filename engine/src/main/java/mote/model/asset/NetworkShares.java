package mote.model.asset;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The Windows network shares that paths may lead to. Contacting one sends it the user's credentials, so an effect
 * cannot choose it: only the share that the effect is on, and those that the user has picked a file from, are read.
 * Safe to share between threads.
 */
public final class NetworkShares {
    /** Each as {@code //server/share/}, in lower case. */
    private final Set<String> trusted = ConcurrentHashMap.newKeySet();

    /** Whether a path is of the form {@code //server/share/file}, with slashes of either kind. */
    public static boolean isOnShare(String path) {
        return path.replace('\\', '/').startsWith("//");
    }

    /** Allows the share, if any, that a file of the user's own choice is on. */
    public void trust(Path chosen) {
        fractionOf(chosen).ifPresent(trusted::add);
    }

    /** Whether a path with forward slashes, in a project in this folder, may be followed. */
    boolean allows(String path, Path folder) {
        return !isOnShare(path)
                || Stream.concat(trusted.stream(), fractionOf(folder).stream())
                        .anyMatch(path.toLowerCase(Locale.ROOT)::startsWith);
    }

    private static Optional<String> fractionOf(Path file) {
        return Optional.ofNullable(file.toAbsolutePath().getRoot())
                .map(root -> root.toString().replace('\\', '/').toLowerCase(Locale.ROOT))
                .filter(NetworkShares::isOnShare);
    }
}
