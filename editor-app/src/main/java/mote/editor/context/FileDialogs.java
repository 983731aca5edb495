package mote.editor.context;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Asks which file. Each question returns empty if the designer cancels. */
public interface FileDialogs {

    /** The files that a question is about. Extensions have no dot; the first is the usual one. */
    record Kind(String name, List<String> extensions) {
        public static final Kind EFFECTS = new Kind("Effects", List.of("mote", "json"));
        public static final Kind MOTE = new Kind("Mote projects", List.of("mote"));
        public static final Kind JSON = new Kind("JSON", List.of("json"));
        public static final Kind IMAGES =
                new Kind("Images", List.of("png", "jpg", "jpeg", "tga", "bmp", "gif", "psd", "webp", "tif", "tiff"));
        public static final Kind MODELS = new Kind("Models", List.of("obj", "glb", "gltf", "fbx"));

        /** The file itself if it is of this kind, or else with the usual extension added. */
        public Path withExtension(Path file) {
            return includes(file) ? file : file.resolveSibling(file.getFileName() + "." + extensions.getFirst());
        }

        public boolean includes(Path file) {
            String fileName = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
            return extensions.stream().anyMatch(extension -> fileName.endsWith("." + extension));
        }
    }

    Optional<Path> toOpen(String title, Kind kind, Path folder);

    /** The file has one of the kind's extensions. If it exists, the designer has agreed to replace it. */
    Optional<Path> toWrite(String title, Kind kind, Path suggestion);

    /** A folder to write files into. */
    Optional<Path> toFill(String title, Path suggestion);
}
