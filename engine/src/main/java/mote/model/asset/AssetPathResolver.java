package mote.model.asset;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.base.file.SymbolicLinks;
import mote.base.json.JsonWriter;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * Finds the files that a project's paths name, even if they were written on another system or machine. It caches folder
 * listings, so create one for each batch of look-ups.
 */
public final class AssetPathResolver {
    private static final Pattern ABSOLUTE = Pattern.compile("/.*|[A-Za-z]:/.*", Pattern.DOTALL);

    private final Path folder;
    private final Path realFolder;
    private final NetworkShares shares;
    private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();

    /**
     * The result of resolving a path.
     *
     * @param file null if there is none
     * @param note why there is none, or why this may not be the intended file; otherwise empty
     */
    public record Match(@Nullable Path file, String note) {
        public boolean isExactly(Path other) {
            return other.equals(file) && note.isEmpty();
        }
    }

    /** Relative paths are resolved against the folder. */
    public AssetPathResolver(Path folder, NetworkShares shares) {
        this.folder = folder.toAbsolutePath().normalize();
        this.shares = shares;
        realFolder = SymbolicLinks.realOrAsIs(folder);
    }

    /**
     * Returns the folder that a project file's paths are relative to. If the file is a link, that is the folder of the
     * link's target, unless more of the paths resolve from the link's own folder.
     */
    public static Path folderOf(Path file, Project project) {
        Path own = file.toAbsolutePath().resolveSibling("");
        if (!Files.isSymbolicLink(file)) {
            return own;
        }
        Path real = SymbolicLinks.realOrAsIs(file).resolveSibling("");
        return countFound(project, own) > countFound(project, real) ? own : real;
    }

    /** Resolves a path. A backslash counts as a slash. */
    public Match find(String written) {
        String path = written.replace('\\', '/');
        try {
            return ABSOLUTE.matcher(path).matches() ? findAbsolute(path) : findRelative(path);
        } catch (InvalidPathException ignored) {
            return new Match(null, "its name has characters that this system, or its locale, does not allow");
        }
    }

    /** Returns the file at exactly this path, without searching. */
    public Optional<Path> exactly(String written) {
        String path = written.replace('\\', '/');
        try {
            return shares.allows(path, folder) ? fileAt(folder, path) : Optional.empty();
        } catch (InvalidPathException ignored) {
            return Optional.empty();
        }
    }

    /**
     * An absolute path from another machine resolves to the file beside the effect that shares the longest suffix with
     * it.
     */
    private Match findAbsolute(String path) {
        Optional<Path> exact = exactly(path);
        if (exact.isPresent()) {
            return new Match(exact.get(), "");
        }
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            List<Path> files = findIgnoringCase(path.substring(slash + 1));
            if (files.size() == 1) {
                return usedInstead(files.getFirst(), "is not on this machine");
            }
        }
        return new Match(
                null,
                shares.allows(path, folder)
                        ? "it is not at that path, or beside the effect"
                        : "it is on a network share, which opening an effect never contacts");
    }

    private Match findRelative(String path) {
        // In a linked folder, ".." resolves differently for the system than for someone who reads the path.
        Path physical = fileAt(realFolder, path).orElse(null);
        Path textual = fileAt(folder, path).orElse(null);
        if (textual != null
                && (physical == null || SymbolicLinks.realOrAsIs(physical).equals(SymbolicLinks.realOrAsIs(textual)))) {
            return new Match(textual, "");
        } else if (physical != null) {
            return textual == null
                    ? new Match(physical, "")
                    : new Match(
                            physical,
                            "could mean two files, as the effect's folder is a link; " + physical + " is used");
        }
        List<Path> files = findIgnoringCase(path);
        if (files.size() > 1) {
            return new Match(
                    null, "no file is spelled so, and " + files.size() + " differ from it only in letter case");
        }
        return files.isEmpty()
                ? findAbove(path)
                : usedInstead(files.getFirst(), "is spelled differently on disk, in letter case or accents");
    }

    /**
     * Confetti's paths are relative to the game's working directory, which is usually above the effect. A path such as
     * {@code res/images/a.png} in {@code res/effects} clearly means that. Any other match may be an unrelated file of
     * the same name.
     */
    private Match findAbove(String path) {
        for (Path start : List.of(folder, realFolder)) {
            for (Path below = start; below.getParent() != null; below = below.getParent()) {
                Path file = fileAt(below.getParent(), path).orElse(null);
                if (file != null) {
                    return file.startsWith(below) ? new Match(file, "") : usedInstead(file, "is not beside the effect");
                }
            }
        }
        return new Match(null, "it is not beside the effect or in a folder above it");
    }

    private Match usedInstead(Path file, String reason) {
        Path shown = file.startsWith(realFolder) ? realFolder.relativize(file) : file;
        return new Match(file, reason + ", so " + JsonWriter.quote(shown.toString()) + " is used");
    }

    /**
     * The files that a relative path would name on Windows or macOS, which ignore case and how accents are composed.
     */
    private List<Path> findIgnoringCase(String path) {
        List<Path> candidates = List.of(realFolder);
        for (String step : path.split("/", -1)) {
            candidates = candidates.stream()
                    .flatMap(candidate -> entriesNamed(step, candidate))
                    .distinct()
                    .toList();
        }
        return candidates.stream().filter(Files::isRegularFile).toList();
    }

    private Stream<Path> entriesNamed(String name, Path parent) {
        return switch (name) {
            case "", "." -> Stream.of(parent);
            case ".." -> Stream.ofNullable(parent.getParent());
            default ->
                listings
                        .computeIfAbsent(parent, AssetPathResolver::list)
                        .getOrDefault(normalized(name), List.of())
                        .stream();
        };
    }

    private static Map<String, List<Path>> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.collect(Collectors.groupingBy(entry -> normalized(String.valueOf(entry.getFileName()))));
        } catch (IOException | UncheckedIOException ignored) {
            return Map.of();
        }
    }

    private static String normalized(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static Optional<Path> fileAt(Path base, String path) {
        return Optional.of(base.resolve(path).normalize()).filter(Files::isRegularFile);
    }

    private static long countFound(Project project, Path folder) {
        AssetPathResolver paths = new AssetPathResolver(folder, new NetworkShares());
        return project.assets().files().stream()
                .filter(file -> paths.exactly(file.path()).isPresent())
                .count();
    }
}
