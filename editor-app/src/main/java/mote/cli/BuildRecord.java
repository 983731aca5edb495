package mote.cli;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mote.app.AppServices;
import mote.bake.options.OptionValues;
import mote.base.file.AtomicFile;
import mote.base.json.Json;
import mote.base.json.JsonSyntax;
import mote.base.json.JsonSyntaxException;
import mote.base.json.JsonWriter;

/**
 * What a {@link FolderBuild} has written, and from what, kept in the output folder. It goes by contents and not by
 * dates or places, which every checkout changes.
 */
final class BuildRecord {
    private static final String NAME = ".mote-build.json";
    private static final String INPUTS = "inputs";
    private static final String FILES = "files";

    private final Path folder;
    private Json.Members outputs;

    BuildRecord(Path folder) {
        this.folder = folder;
        try {
            outputs = Json.Members.of(JsonSyntax.STRICT.parse(Files.readString(folder.resolve(NAME))));
        } catch (IOException | JsonSyntaxException _) {
            // Without a record, everything is built.
            outputs = Json.Members.EMPTY;
        }
    }

    /** A hash of all that an output depends on, including Mote's version. */
    static String fingerprint(OptionValues options, Path project, Collection<Path> assets) throws IOException {
        List<String> parts = new ArrayList<>(options.arguments());
        for (Path asset : assets) {
            parts.add(asset.getFileName() + " " + hashOf(asset));
        }
        Collections.sort(parts);
        return hash((AppServices.version() + "\n" + hashOf(project) + "\n" + String.join("\n", parts))
                .getBytes(StandardCharsets.UTF_8));
    }

    /** Whether an output was built from the same inputs, and all its files are still as they were written. */
    boolean isUpToDate(Path output, String fingerprint) throws IOException {
        Json.Members entry = Json.Members.of(outputs.get(keyOf(output)));
        if (!new Json.Text(fingerprint).equals(entry.get(INPUTS))) {
            return false;
        }
        for (Map.Entry<String, Json> file :
                Json.Members.of(entry.get(FILES)).members().entrySet()) {
            if (!new Json.Text(hashOf(folder.resolve(file.getKey()))).equals(file.getValue())) {
                return false;
            }
        }
        return true;
    }

    /** It is saved at once, so that a build that is stopped keeps what it has done. */
    void put(Path output, String fingerprint, List<Path> files) throws IOException {
        Map<String, Json> hashes = new LinkedHashMap<>();
        for (Path file : files) {
            hashes.put(keyOf(file), new Json.Text(hashOf(file)));
        }
        outputs = outputs.with(
                keyOf(output),
                Json.Members.EMPTY.with(INPUTS, new Json.Text(fingerprint)).with(FILES, new Json.Members(hashes)));
        AtomicFile.write(folder.resolve(NAME), JsonWriter.print(outputs));
    }

    private String keyOf(Path file) {
        return folder.toAbsolutePath()
                .normalize()
                .relativize(file.toAbsolutePath().normalize())
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** Empty if there is no such file. */
    private static String hashOf(Path file) throws IOException {
        return Files.isRegularFile(file) ? hash(Files.readAllBytes(file)) : "";
    }

    private static String hash(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
    }
}
