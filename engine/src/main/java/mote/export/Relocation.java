package mote.export;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.project.Project;
import mote.schema.Schema;

/** Keeps a project's paths right when it is saved in another folder, or when its files have moved. */
public final class Relocation {
    private Relocation() {}

    /** A path stays as it is if it still finds the same file from the new folder, or if it finds none now. */
    public static Project to(Schema schema, Project project, Assets assets, Path folder) {
        return Repathing.apply(schema, project, assets, (reference, loaded) -> {
            Path file = loaded.file();
            return file == null || AssetLoader.find(reference.path(), folder).equals(Optional.of(file))
                    ? reference.path()
                    : relative(file, folder);
        });
    }

    /**
     * Where missing files are, given where one of them is. Each is looked for where it would be had their folders moved
     * as a whole, and then beside the one that was found.
     */
    public static Map<String, Path> follow(String lead, Path found, List<String> missing) {
        Map<String, Path> files = new HashMap<>();
        for (String path : missing) {
            List<String> steps = stepsOf(path);
            Stream.of(wayBetween(stepsOf(lead), steps), steps.getLast())
                    .flatMap(way -> AssetLoader.fileAt(way, found.resolveSibling("")).stream())
                    .findFirst()
                    .ifPresent(file -> files.put(path, file));
        }
        files.put(lead, found);
        return files;
    }

    /** With some paths led to other files. The folder is the one in which the project's paths start. */
    public static Project relinked(Schema schema, Project project, Map<String, Path> files, Path folder) {
        return Repathing.apply(schema, project, Assets.NONE, (reference, _) -> {
            Path file = files.get(reference.path());
            return file == null ? reference.path() : relative(file, folder);
        });
    }

    /** With forward slashes. It is absolute only if the file is on another drive. */
    public static String relative(Path file, Path folder) {
        Path base = folder.toAbsolutePath().normalize();
        Path target = file.toAbsolutePath().normalize();
        return (Objects.equals(base.getRoot(), target.getRoot()) ? base.relativize(target) : target)
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** A path may come from another system, so it is taken apart as text. */
    private static List<String> stepsOf(String path) {
        return List.of(path.split("[/\\\\]+", -1));
    }

    /** From the folder of one file to another file. */
    private static String wayBetween(List<String> from, List<String> to) {
        int shared = 0;
        while (shared < Math.min(from.size(), to.size()) - 1 && from.get(shared).equals(to.get(shared))) {
            shared++;
        }
        return "../".repeat(from.size() - 1 - shared) + String.join("/", to.subList(shared, to.size()));
    }
}
