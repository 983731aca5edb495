package mote.editor.action.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mote.app.AppServices;
import mote.app.AssetFileCopier;
import mote.base.file.AtomicFile;
import mote.interop.export.PathRelocator;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;

/**
 * The folder of the user's own presets. Each is an ordinary project, whose images and models are copied in so that it
 * outlives the project it came from. The copies are never deleted, as projects made from a preset refer to them.
 */
record UserPresetStore(AppServices services, Path folder) {

    /** The user's presets, in alphabetical order. */
    List<PresetEntry.UserPreset> presets() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(PresetEntry.UserPreset.EXTENSION))
                    .map(name -> name.substring(0, name.length() - PresetEntry.UserPreset.EXTENSION.length()))
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .map(title -> new PresetEntry.UserPreset(folder, title))
                    .toList();
        }
    }

    boolean has(String title) {
        return Files.exists(new PresetEntry.UserPreset(folder, title).file());
    }

    /** Saves a preset, replacing any with that title. The project's paths are relative to the given folder. */
    PresetEntry.UserPreset put(String title, Project project, Path from) throws IOException {
        LoadedAssets assets = services.newAssetLoader().load(project, from);
        Map<String, Path> copies = AssetFileCopier.into(folder.resolve("files"), assets, _ -> true);
        PresetEntry.UserPreset preset = new PresetEntry.UserPreset(folder, title);
        AtomicFile.write(preset.file(), services.format().write(PathRelocator.relinked(project, copies, folder)));
        Files.deleteIfExists(preset.thumbnailFile());
        return preset;
    }

    void remove(PresetEntry.UserPreset preset) throws IOException {
        Files.deleteIfExists(preset.file());
        Files.deleteIfExists(preset.thumbnailFile());
    }
}
