package mote.editor.rescue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mote.disk.FileVersion;
import mote.editor.document.Origin;
import mote.format.ProjectFormat;
import mote.format.ProjectSource;
import mote.format.UnreadableException;
import mote.json.Json;
import mote.json.JsonSyntaxException;
import mote.json.JsonWriter;
import mote.json.Syntax;
import mote.project.Project;
import org.jspecify.annotations.Nullable;

/**
 * A project with edits that no file holds. As text it is an ordinary {@code .mote} file, under a comment that says
 * where it belongs.
 */
record Work(Project project, Origin origin, @Nullable FileVersion stamp) {
    private static final String COMMENT = "// ";

    String toText(ProjectFormat format) {
        Json.Members note =
                Json.Members.EMPTY.with("title", text(origin.title())).with("folder", text(origin.folder()));
        if (origin.file() != null) {
            note = note.with("file", text(origin.file()));
        }
        if (stamp != null) {
            note = note.with("read", text(stamp.file())).with("version", text(stamp.version()));
        }
        return COMMENT + JsonWriter.oneLine(note) + "\n" + format.write(project);
    }

    static Work read(Path file, ProjectFormat format) throws UnreadableException {
        ProjectSource source = format.read(file).requireWhole();
        Json.Members note = noteIn(new String(source.text(), StandardCharsets.UTF_8));
        Origin untitled = Origin.unsaved("Untitled");
        return new Work(
                source.project(),
                new Origin(
                        text(note, "title").orElse(untitled.title()),
                        text(note, "folder").map(Path::of).orElse(untitled.folder()),
                        text(note, "file").map(Path::of).orElse(null),
                        List.of()),
                text(note, "read")
                        .map(read -> new FileVersion(
                                Path.of(read), text(note, "version").orElse("")))
                        .orElse(null));
    }

    /** The project is worth having without it. */
    private static Json.Members noteIn(String text) {
        try {
            return Json.Members.of(
                    Syntax.STRICT.parse(text.lines().findFirst().orElseThrow().replaceFirst(COMMENT, "")));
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
