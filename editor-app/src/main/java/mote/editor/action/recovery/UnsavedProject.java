package mote.editor.action.recovery;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mote.base.file.FileVersion;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;
import mote.base.json.JsonWriter;
import mote.editor.model.document.DocumentLocation;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * A project with unsaved edits. As text it is an ordinary {@code .mote} file, under a comment that records its
 * location.
 */
record UnsavedProject(
        Project project,
        DocumentLocation location,
        @Nullable FileVersion fileVersion) {
    private static final String COMMENT = "// ";

    String toText(ProjectFormat format) {
        Json.Members note =
                Json.Members.EMPTY.with("title", text(location.title())).with("folder", text(location.folder()));
        if (location.file() != null) {
            note = note.with("file", text(location.file()));
        }
        if (fileVersion != null) {
            note = note.with("read", text(fileVersion.file())).with("version", text(fileVersion.version()));
        }
        return COMMENT + JsonWriter.oneLine(note) + "\n" + format.write(project);
    }

    static UnsavedProject read(Path file, ProjectFormat format) throws UnreadableProjectException {
        ParsedProject source = format.read(file).requireUndamaged();
        Json.Members note = noteIn(new String(source.text(), StandardCharsets.UTF_8));
        DocumentLocation untitled = DocumentLocation.unsaved("Untitled");
        return new UnsavedProject(
                source.project(),
                new DocumentLocation(
                        text(note, "title").orElse(untitled.title()),
                        text(note, "folder").map(Path::of).orElse(untitled.folder()),
                        text(note, "file").map(Path::of).orElse(null),
                        List.of()),
                text(note, "read")
                        .map(read -> new FileVersion(
                                Path.of(read), text(note, "version").orElse("")))
                        .orElse(null));
    }

    /** Parses the location comment. A damaged one is ignored, since the project is worth recovering without it. */
    private static Json.Members noteIn(String text) {
        try {
            return Json.Members.of(JsonSyntax.STRICT.parse(
                    text.lines().findFirst().orElseThrow().replaceFirst(COMMENT, "")));
        } catch (JsonSyntaxException _) {
            return Json.Members.EMPTY;
        }
    }

    private static Json text(Object value) {
        return new Json.Text(value.toString());
    }

    private static Optional<String> text(Json.Members note, String key) {
        return note.get(key) instanceof Json.Text(String text) ? Optional.of(text) : Optional.empty();
    }
}
