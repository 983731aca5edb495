package mote.editor.action.file;

import java.nio.file.Path;
import java.util.Optional;
import mote.editor.model.settings.EditorSettings;
import mote.interop.export.ExportFormat;

/**
 * An export that can be repeated. It is stored in the editor's settings, since it names a path on this machine.
 *
 * @param onSave whether every save repeats it
 */
record ExportRequest(ExportFormat format, String assetPrefix, Path file, boolean onSave) {
    static Optional<ExportRequest> load(EditorSettings settings, Path project) {
        String[] parts = settings.text(keyOf(project), "").split("\n", -1);
        try {
            return parts.length == 4
                    ? Optional.of(new ExportRequest(
                            ExportFormat.valueOf(parts[0]),
                            parts[1],
                            Path.of(parts[2]),
                            Boolean.parseBoolean(parts[3])))
                    : Optional.empty();
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    void store(EditorSettings settings, Path project) {
        settings.put(
                keyOf(project),
                String.join("\n", format.name(), assetPrefix, file.toString(), Boolean.toString(onSave)));
    }

    private static String keyOf(Path project) {
        return "export." + project;
    }
}
