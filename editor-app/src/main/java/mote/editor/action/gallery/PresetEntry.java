package mote.editor.action.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mote.app.AppServices;
import mote.editor.model.edit.DisplayNames;
import mote.model.format.ParsedProject;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.preset.Presets;

/** A preset in the gallery. Every method but the first two may read from disk, so call them in the background. */
sealed interface PresetEntry {
    String title();

    /** The heading that it is shown under. */
    String category();

    /** Reads the project, with its paths made relative to a folder. */
    Project read(AppServices services, Path folder) throws IOException, UnreadableProjectException;

    /** Its {@link AnimatedThumbnail}; empty if that has not been rendered yet. */
    Optional<byte[]> thumbnail() throws IOException;

    static List<PresetEntry> builtIn() {
        return Presets.names().stream().<PresetEntry>map(BuiltIn::new).toList();
    }

    /** A built-in preset. */
    record BuiltIn(String name) implements PresetEntry {
        @Override
        public String title() {
            return DisplayNames.ofBuiltIn(name);
        }

        @Override
        public String category() {
            return Presets.categories().stream()
                    .filter(category -> category.names().contains(name))
                    .findFirst()
                    .orElseThrow()
                    .title();
        }

        @Override
        public Project read(AppServices services, Path folder) throws UnreadableProjectException {
            return services.preset(name).project();
        }

        @Override
        public Optional<byte[]> thumbnail() {
            return Presets.thumbnail(name);
        }
    }

    /** A preset that the user saved, in the {@link UserPresetStore} folder. */
    record UserPreset(Path storeFolder, String title) implements PresetEntry {
        static final String EXTENSION = ".mote";

        @Override
        public String category() {
            return "Your presets";
        }

        Path file() {
            return storeFolder.resolve(title + EXTENSION);
        }

        Path thumbnailFile() {
            return storeFolder.resolve(title + ".jpg");
        }

        @Override
        public Project read(AppServices services, Path folder) throws IOException, UnreadableProjectException {
            ParsedProject source = services.format().read(file());
            if (source.isDamaged()) {
                throw new IOException(file() + " is damaged; open it with File > Open to see where");
            }
            return services.relocated(source.project(), storeFolder, folder);
        }

        @Override
        public Optional<byte[]> thumbnail() throws IOException {
            boolean isFresh = Files.exists(thumbnailFile())
                    && Files.getLastModifiedTime(thumbnailFile()).compareTo(Files.getLastModifiedTime(file())) >= 0;
            return isFresh ? Optional.of(Files.readAllBytes(thumbnailFile())) : Optional.empty();
        }
    }
}
