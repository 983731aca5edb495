package mote.editor.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.asset.Loaded;
import mote.disk.AtomicFile;
import mote.export.Relocation;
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
        Map<String, Path> copies = new HashMap<>();
        copyIn(assets.images(), copies);
        copyIn(assets.models(), copies);
        Preset.Own preset = new Preset.Own(folder, title);
        AtomicFile.write(
                preset.file(), host.format().write(Relocation.relinked(host.schema(), project, copies, folder)));
        Files.deleteIfExists(preset.reelFile());
        return preset;
    }

    void remove(Preset.Own preset) throws IOException {
        Files.deleteIfExists(preset.file());
        Files.deleteIfExists(preset.reelFile());
    }

    /** A copy's folder is named for its content, so that two files of one name do not collide. */
    private <T> void copyIn(Map<String, Loaded<T>> loaded, Map<String, Path> copies) throws IOException {
        for (Map.Entry<String, Loaded<T>> entry : loaded.entrySet()) {
            Path original = entry.getValue().file();
            if (original != null) {
                byte[] bytes = Files.readAllBytes(original);
                Path copy = folder.resolve(
                        "files", UUID.nameUUIDFromBytes(bytes).toString(), String.valueOf(original.getFileName()));
                AtomicFile.write(copy, bytes);
                copies.put(entry.getKey(), copy);
            }
        }
    }
}
