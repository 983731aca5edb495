package mote.editor.action.bake;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mote.editor.context.FileDialogs;

/** The kinds of file that the dialog offers. */
enum BakeFileType {
    SHEET("Flipbook sheet", "png"),
    SEQUENCE("PNG sequence", ""),
    GIF("GIF", "gif"),
    MP4("MP4", "mp4");

    private final String title;
    private final String extension;

    BakeFileType(String title, String extension) {
        this.title = title;
        this.extension = extension;
    }

    /** Asks where to write. The suggestion has no extension. */
    Optional<Path> chooseDestination(FileDialogs files, Path suggestion) {
        if (this == SEQUENCE) {
            return files.chooseFolder("Bake into a folder", suggestion.resolveSibling(""));
        }
        FileDialogs.Kind kind = new FileDialogs.Kind(title, List.of(extension));
        return files.chooseToSave("Bake", kind, suggestion.resolveSibling(suggestion.getFileName() + "." + extension));
    }

    @Override
    public String toString() {
        return title;
    }
}
