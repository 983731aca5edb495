package mote.editor.model.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.model.format.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Where a document was loaded from and where it is saved.
 *
 * @param title the window's title
 * @param folder the base of the project's relative paths. Saving elsewhere rewrites the paths in the file and not in
 *     the document, so that every undo step stays valid.
 * @param file the {@code .mote} file that Save replaces; null until there is one, as for a Confetti file
 * @param warnings the problems found in the opened text; saving clears them
 */
public record DocumentLocation(
        String title, Path folder, @Nullable Path file, List<Diagnostic> warnings) {

    public static DocumentLocation unsaved(String title) {
        // Not the working directory, which for an installed program is one that the user cannot write to.
        Path home = Path.of(System.getProperty("user.home"));
        Path documents = home.resolve("Documents");
        return new DocumentLocation(title, Files.isDirectory(documents) ? documents : home, null, List.of());
    }

    /** The title without its extension. */
    public String baseName() {
        int dot = title.lastIndexOf('.');
        return dot > 0 ? title.substring(0, dot) : title;
    }
}
