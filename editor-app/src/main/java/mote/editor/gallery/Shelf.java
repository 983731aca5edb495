package mote.editor.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.disk.AtomicFile;
import mote.export.Relocation;
import mote.host.AssetCopies;
import mote.host.Host;
import mote.project.Project;

/**
 * The folder of the designer's own presets. Each is an ordinary project, whose images and models are copied in so that
 * it outlives the project it came from. The copies are never deleted, as projects made from a preset refer to them.
 */
record Shelf(Host host, Path folder) {
    /** What every file system takes. */
    private static final Pattern TITLE = Pattern.compile("[^\\\\/:*?\"<>|.\\p{Cntrl}][^\\\\/:*?\"<>|\\p{Cntrl}]{0,59}");

    static boolean accepts(String title) {
        return TITLE.matcher(title).matches();
    }

    /** In alphabetical order. */
    List<Preset.Own> presets() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(Preset.Own.EXTENSION))
                    .map(name -> name.substring(0, name.length() - Preset.Own.EXTENSION.length()))
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .map(title -> new Preset.Own(folder, title))
                    .toList();
        }
    }

    boolean has(String title) {
        return Files.exists(new Preset.Own(folder, title).file());
    }

    /** Replaces any of that title. The project's paths start in the given folder. */
    Preset.Own put(String title, Project project, Path from) throws IOException {
        Assets assets = host.newAssetLoader().load(project, from);
        Map<String, Path> copies = AssetCopies.into(folder.resolve("files"), assets, _ -> true);
        Preset.Own preset = new Preset.Own(folder, title);
        AtomicFile.write(preset.file(), host.format().write(Relocation.relinked(project, copies, folder)));
        Files.deleteIfExists(preset.reelFile());
        return preset;
    }

    void remove(Preset.Own preset) throws IOException {
        Files.deleteIfExists(preset.file());
        Files.deleteIfExists(preset.reelFile());
    }
}
