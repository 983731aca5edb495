package mote.editor.file;

import java.nio.file.Path;
import java.util.Optional;
import mote.editor.studio.Settings;
import mote.problem.Player;

/**
 * An export that can be repeated. It is remembered with the editor's settings, as it names a place on this machine.
 *
 * @param onSave whether every save repeats it
 */
record ExportOrder(Player player, String assetPrefix, Path file, boolean onSave) {
    static Optional<ExportOrder> recall(Settings settings, Path project) {
        String[] parts = settings.text(keyOf(project), "").split("\n", -1);
        try {
            return parts.length == 4
                    ? Optional.of(new ExportOrder(
                            Player.valueOf(parts[0]), parts[1], Path.of(parts[2]), Boolean.parseBoolean(parts[3])))
                    : Optional.empty();
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    void remember(Settings settings, Path project) {
        settings.put(
                keyOf(project),
                String.join("\n", player.name(), assetPrefix, file.toString(), Boolean.toString(onSave)));
    }

    private static String keyOf(Path project) {
        return "export." + project;
    }
}
