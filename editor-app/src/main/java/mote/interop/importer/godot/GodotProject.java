package mote.interop.importer.godot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.SourceFiles;

/** The files of the Godot project that a scene is in. */
final class GodotProject {
    private static final String PREFIX = "res://";

    private final SourceFiles files;
    private final Optional<Path> root;
    private final Map<Path, GodotFile> parsed = new HashMap<>();

    GodotProject(SourceFiles files) {
        this.files = files;
        root = files.foldersUpward()
                .filter(folder -> Files.isRegularFile(folder.resolve("project.godot")))
                .findFirst();
    }

    SourceFiles files() {
        return files;
    }

    GodotFile source() {
        return parse(files.source());
    }

    /** Reads a scene or a resource that the source refers to. */
    GodotFile read(Path file) {
        try {
            return parse(file);
        } catch (InvalidSourceException e) {
            throw e.inFile(file);
        }
    }

    /**
     * Without a project file, each folder above is tried as the root. A scene may also have been copied out with its
     * files.
     */
    Optional<Path> find(GodotFile from, String path) {
        Path folder = from.path().resolveSibling("");
        return files.find(path.startsWith(PREFIX) ? root.orElse(folder) : folder, path.replaceFirst("^res:/+", ""))
                .or(() -> files.findBeside(SourceFiles.nameIn(path)));
    }

    /** Finds a file of which only the name is known. */
    Optional<Path> findByName(String name) {
        return root.map(folder -> files.filesUnder(folder).stream())
                .orElseGet(() -> files.filesNearby(1))
                .filter(file -> String.valueOf(file.getFileName()).equals(name))
                .findFirst();
    }

    private GodotFile parse(Path file) {
        return parsed.computeIfAbsent(file, _ -> new GodotFile(file, files.text(file)));
    }
}
