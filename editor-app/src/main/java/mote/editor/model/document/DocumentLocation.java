package mote.editor.model.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mote.model.format.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Where a document came from, and where it goes.
 *
 * @param title what the window is called
 * @param folder where the project's paths start. Saving elsewhere rewrites the paths in the file and not in the
 *     document, so that every step of the history stays true.
 * @param file the {@code .mote} file that Save replaces; null until there is one, as for a Confetti file
 * @param warnings what was amiss in the text that was opened, until it is saved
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
    public String stem() {
        int dot = title.lastIndexOf('.');
        return dot > 0 ? title.substring(0, dot) : title;
    }
}
