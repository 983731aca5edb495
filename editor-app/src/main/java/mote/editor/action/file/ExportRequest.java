package mote.editor.action.file;

import java.nio.file.Path;
import java.util.Optional;
import mote.base.problem.TargetRuntime;
import mote.editor.model.settings.EditorSettings;

/**
 * An export that can be repeated. It is stored in the editor's settings, since it names a path on this machine.
 *
 * @param onSave whether every save repeats it
 */
record ExportRequest(TargetRuntime runtime, String assetPrefix, Path file, boolean onSave) {
    static Optional<ExportRequest> load(EditorSettings settings, Path project) {
        String[] parts = settings.text(keyOf(project), "").split("\n", -1);
        try {
            return parts.length == 4
                    ? Optional.of(new ExportRequest(
                            TargetRuntime.valueOf(parts[0]),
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
                String.join("\n", runtime.name(), assetPrefix, file.toString(), Boolean.toString(onSave)));
    }

    private static String keyOf(Path project) {
        return "export." + project;
    }
}
