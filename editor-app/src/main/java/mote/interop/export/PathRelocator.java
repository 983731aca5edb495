package mote.interop.export;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mote.base.file.SymbolicLinks;
import mote.model.asset.AssetPathResolver;
import mote.model.asset.NetworkShares;
import mote.model.project.FileRef;
import mote.model.project.Project;

/** Keeps a project's paths right when it is saved in another folder, or when its files have moved. */
public final class PathRelocator {
    private PathRelocator() {}

    /** A path stays as it is if it still finds the same file from the new folder, or if it finds none now. */
    public static Project to(Project project, Path from, Path to, NetworkShares shares) {
        AssetPathResolver before = new AssetPathResolver(from, shares);
        AssetPathResolver after = new AssetPathResolver(to, shares);
        return PathRewriter.apply(project, (_, path) -> {
            Path file =
                    path.startsWith(FileRef.BUILT_IN) ? null : before.find(path).file();
            return file == null || after.find(path).isExactly(file) ? path : relative(file, to);
        });
    }

    /**
     * Where missing files are, given where one of them is. Each is looked for where it would be had their folders moved
     * as a whole, and then beside the one that was found.
     */
    public static Map<String, Path> findNear(String knownPath, Path found, List<String> missing) {
        Map<String, Path> files = new HashMap<>();
        AssetPathResolver beside = new AssetPathResolver(found.resolveSibling(""), new NetworkShares());
        for (String path : missing) {
            List<String> segments = segmentsOf(path);
            Stream.of(pathBetween(segmentsOf(knownPath), segments), segments.getLast())
                    .flatMap(candidate -> beside.exactly(candidate).stream())
                    .findFirst()
                    .ifPresent(file -> files.put(path, file));
        }
        files.put(knownPath, found);
        return files;
    }

    /**
     * Returns the project with some paths pointed at other files. The folder is the one in which the project's paths
     * start.
     */
    public static Project relinked(Project project, Map<String, Path> files, Path folder) {
        return PathRewriter.apply(project, (_, path) -> {
            Path file = files.get(path);
            return file == null ? path : relative(file, folder);
        });
    }

    /** A relative path with forward slashes. It is absolute only if the file is on another drive or share. */
    public static String relative(Path file, Path folder) {
        Path base = folder.toAbsolutePath().normalize();
        Path target = file.toAbsolutePath().normalize();
        Path realBase = SymbolicLinks.realOrAsIs(base);
        // The system takes ".." from where a linked folder really is.
        if (!target.startsWith(base) && Objects.equals(base.getRoot(), realBase.getRoot()) && !realBase.equals(base)) {
            base = realBase;
            target = SymbolicLinks.realOrAsIs(target);
        }
        return (Objects.equals(base.getRoot(), target.getRoot()) ? base.relativize(target) : target)
                .toString()
                .replace(file.getFileSystem().getSeparator(), "/");
    }

    /** A path may come from another system, so it is taken apart as text. */
    private static List<String> segmentsOf(String path) {
        return List.of(path.split("[/\\\\]+", -1));
    }

    /** The relative path from the folder of one file to another file. */
    private static String pathBetween(List<String> from, List<String> to) {
        int shared = 0;
        while (shared < Math.min(from.size(), to.size()) - 1 && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        return "../".repeat(from.size() - 1 - shared) + String.join("/", to.subList(shared, to.size()));
    }
}
