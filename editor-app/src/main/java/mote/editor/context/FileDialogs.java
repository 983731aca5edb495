package mote.editor.context;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import mote.interop.importer.SourceFormat;

/** The system's file and folder choosers, which return empty if the user cancels, and its browser. */
public interface FileDialogs {

    /** A file type filter. Extensions have no dot; the first is the default. */
    record Kind(String name, List<String> extensions) {
        public static final Kind EFFECTS = new Kind(
                "Effects",
                Stream.concat(Stream.of("mote", "json"), SourceFormat.allExtensions().stream())
                        .toList());
        public static final Kind IMPORTS =
                new Kind("libGDX, Cocos, Starling, Godot and Unity effects", SourceFormat.allExtensions());
        public static final Kind MOTE = new Kind("Mote projects", List.of("mote"));
        public static final Kind JSON = new Kind("JSON", List.of("json"));
        public static final Kind HTML = new Kind("Web pages", List.of("html", "htm"));
        public static final Kind IMAGES =
                new Kind("Images", List.of("png", "jpg", "jpeg", "tga", "bmp", "gif", "psd", "webp", "tif", "tiff"));
        public static final Kind MODELS = new Kind("Models", List.of("obj", "glb", "gltf", "fbx"));

        public static final Kind SOUNDS = new Kind("Sounds", List.of("wav"));

        /** The file itself if it is of this kind, or else with the usual extension added. */
        public Path withExtension(Path file) {
            return includes(file) ? file : file.resolveSibling(file.getFileName() + "." + extensions.getFirst());
        }

        public boolean includes(Path file) {
            String fileName = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
            return extensions.stream().anyMatch(extension -> fileName.endsWith("." + extension));
        }
    }

    void showInBrowser(Path page);

    Optional<Path> chooseToOpen(String title, Kind kind, Path folder);

    /** Asks for a file to write, with one of the kind's extensions. If it exists, the user has agreed to replace it. */
    Optional<Path> chooseToSave(String title, Kind kind, Path suggestion);

    /** Asks for a folder to write files into. */
    Optional<Path> chooseFolder(String title, Path suggestion);
}
