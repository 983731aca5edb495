package mote.interop.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import mote.base.json.Json;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;

/** Tells an export, which the next one may replace, from a project or any other file. */
record ExportOverwriteCheck(ProjectFormat format, PreparedExport export, ExportAssetFolder folder) {
    private static final Pattern MARK = Pattern.compile("\"" + ProjectFormat.EXPORT_KEY + "\"\\s*:\\s*\"Mote\"");

    /** Throws an exception that names the file, unless it is absent, empty or an export. */
    void requireAt(Path file) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0 && !isMarked(file) && !isUnmarkedExport(file)) {
            throw new FileSystemException(
                    file.toString(),
                    null,
                    "it is not an export, and would be lost; choose another name, or move it away");
        }
    }

    /** As text, because an export can be larger than Mote reads, or have a merge's conflicts in it. */
    private static boolean isMarked(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(ProjectFormat.MAX_BYTES);
            return MARK.matcher(new String(start, StandardCharsets.ISO_8859_1)).find();
        }
    }

    /** Mote 0.1 wrote no mark. Its export has all its files in the folder, or has none and is what this one will be. */
    private boolean isUnmarkedExport(Path file) {
        Project found;
        try {
            found = format.read(file).requireUndamaged().project();
        } catch (UnreadableProjectException _) {
            return false;
        }
        List<String> paths =
                found.assets().files().stream().map(asset -> "/" + asset.path()).toList();
        if (String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".mote")
                || !found.editor().equals(Json.Members.EMPTY)) {
            return false;
        }
        return paths.isEmpty()
                ? format.writeFor(export.runtime(), found).equals(format.writeFor(export.runtime(), export.project()))
                : paths.stream()
                        .allMatch(
                                path -> path.contains("/" + folder.name() + "/") && !ExportAssetFolder.isHashed(path));
    }
}
