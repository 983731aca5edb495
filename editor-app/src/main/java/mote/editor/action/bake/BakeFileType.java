package mote.editor.action.bake;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import mote.bake.options.OutputKind;
import mote.editor.context.FileDialogs;

/** The kinds of file that the dialog offers. */
enum BakeFileType {
    SHEET("Flipbook sheet", OutputKind.PNG),
    EXR_SHEET("Flipbook sheet, EXR", OutputKind.EXR),
    SEQUENCE("PNG sequence", OutputKind.FRAMES),
    GIF("GIF", OutputKind.GIF),
    MP4("MP4", OutputKind.MP4);

    private final String title;
    private final OutputKind kind;

    BakeFileType(String title, OutputKind kind) {
        this.title = title;
        this.kind = kind;
    }

    static BakeFileType of(OutputKind kind) {
        return Stream.of(values()).filter(type -> type.kind == kind).findFirst().orElseThrow();
    }

    OutputKind kind() {
        return kind;
    }

    /** Asks where to write. The suggestion has no extension. */
    Optional<Path> chooseDestination(FileDialogs files, Path suggestion) {
        if (this == SEQUENCE) {
            return files.chooseFolder("Bake into a folder", suggestion.resolveSibling(""));
        }
        return files.chooseToSave(
                "Bake",
                new FileDialogs.Kind(title, List.of(kind.key())),
                suggestion.resolveSibling(suggestion.getFileName() + kind.ending()));
    }

    @Override
    public String toString() {
        return title;
    }
}
