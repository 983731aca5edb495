package mote.interop.importer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import mote.base.file.FileTransaction;
import mote.base.json.Json;
import mote.interop.export.ObjWriter;
import mote.interop.export.PathRelocator;
import mote.interop.image.PngWriter;
import mote.interop.importer.build.Texture;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.schema.RecordCopies;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;

/** Saves an import: the project, and its images and models in {@code NAME-files} beside it. */
public final class ImportWriter {
    /** In the project's {@code editor} block: a checksum of the rest, which tells whether anyone has edited it. */
    private static final String CHECKSUM_KEY = "importChecksum";

    private final ProjectFormat format;

    public ImportWriter(ProjectFormat format) {
        this.format = format;
    }

    /**
     * Whether writing there would lose nothing: there is no file, an empty one, or an import that is as it was made.
     */
    public boolean isReplaceable(Path output) throws IOException {
        if (!Files.exists(output) || Files.size(output) == 0) {
            return true;
        }
        try {
            Project existing = format.read(output).project();
            return stamped(existing).equals(existing);
        } catch (UnreadableProjectException _) {
            return false;
        }
    }

    /** Writes all the files or none, and returns them. No image or model replaces another: it takes a free name. */
    public List<Path> write(ImportedEffect effect, Path output) throws IOException {
        Path folder = output.resolveSibling(SourceFiles.stemOf(String.valueOf(output.getFileName())) + "-files");
        Map<String, Path> files = new LinkedHashMap<>();
        try (FileTransaction transaction = new FileTransaction()) {
            for (Map.Entry<String, byte[]> file : contentsOf(effect).entrySet()) {
                Path target = folder.resolve(file.getKey());
                for (int number = 2; files.containsValue(target) || !isFreeFor(target, file.getValue()); number++) {
                    target = folder.resolve(file.getKey().replaceFirst("(\\.\\w+)?$", "-" + number + "$1"));
                }
                if (!Files.exists(target)) {
                    transaction.write(target, file.getValue());
                }
                files.put(file.getKey(), target);
            }
            Project project = PathRelocator.relinked(
                    effect.project(), files, output.toAbsolutePath().resolveSibling(""));
            transaction.write(output, format.write(stamped(project)).getBytes(StandardCharsets.UTF_8));
            transaction.commit();
        }
        return Stream.concat(Stream.of(output), files.values().stream()).toList();
    }

    private static Map<String, byte[]> contentsOf(ImportedEffect effect) throws IOException {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        for (Map.Entry<String, Texture> image : effect.images().entrySet()) {
            Texture texture = image.getValue();
            if (!texture.isBuiltIn()) {
                contents.put(
                        image.getKey(),
                        texture.original() == null ? PngWriter.encode(texture.pixels()) : texture.original());
            }
        }
        effect.models().forEach((name, model) -> contents.put(name, ObjWriter.encode(model)));
        return contents;
    }

    /** A link that leads nowhere is not free, since writing would follow it out of the folder. */
    private static boolean isFreeFor(Path file, byte[] bytes) throws IOException {
        return !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                || (Files.isRegularFile(file)
                        && Files.size(file) == bytes.length
                        && Arrays.equals(Files.readAllBytes(file), bytes));
    }

    private Project stamped(Project project) {
        Json.Members editor = Json.Members.of(project.editor()).without(CHECKSUM_KEY);
        byte[] text = format.write(RecordCopies.with(project, "editor", editor)).getBytes(StandardCharsets.UTF_8);
        return RecordCopies.with(
                project,
                "editor",
                editor.with(
                        CHECKSUM_KEY, new Json.Text(UUID.nameUUIDFromBytes(text).toString())));
    }
}
