package mote.interop.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.base.file.FileTransaction;
import mote.base.file.InputFiles;
import mote.model.format.ProjectFormat;

/**
 * The folder of an export's assets, beside its JSON and named after it. Each file's name ends in a hash of its content,
 * which tells the export's own files from any that an artist has put there or changed.
 */
final class ExportAssetFolder {
    private static final int HASH_DIGITS = 12;
    private static final int MAX_STEM_LENGTH = 60;
    private static final Pattern HASHED = Pattern.compile(".*-(\\p{XDigit}{" + HASH_DIGITS + "})\\.(png|PNG|obj|wav)");

    private final Path json;
    private final Path folder;
    private final Set<Path> current = new LinkedHashSet<>();

    ExportAssetFolder(Path json) {
        this.json = json;
        folder = json.resolveSibling(String.valueOf(json.getFileName()).replaceFirst("\\.[^.]*$", "") + "-assets");
    }

    String name() {
        return String.valueOf(folder.getFileName());
    }

    /** The files that have been added. */
    Set<Path> files() {
        return current;
    }

    static boolean isHashed(String path) {
        return HASHED.matcher(path).matches();
    }

    /** Stages a file unless it is there already, and returns its path from the JSON's folder. */
    String add(String stem, String extension, byte[] bytes, FileTransaction transaction) throws IOException {
        // A name that means the same on every file system, in every locale, and in a URL.
        String plain = stem.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_-]+", "_");
        String start = plain.substring(0, Math.min(plain.length(), MAX_STEM_LENGTH));
        String end = "-" + hashOf(bytes, extension) + "." + extension;
        Path file = folder.resolve(start + end);
        for (int number = 2; Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isOwn(file); number++) {
            file = folder.resolve(start + "-" + number + end);
        }
        if (current.add(file) && !Files.exists(file)) {
            transaction.write(file, bytes);
        }
        return name() + "/" + file.getFileName();
    }

    /** Deletes the files of earlier exports, except those that the project or an effect beside the JSON uses. */
    void removeStale(InputFiles inputs) throws IOException {
        List<Path> stale = new ArrayList<>();
        for (Path file : entriesOf(folder)) {
            if (!current.contains(file) && isOwn(file) && !inputs.contains(file)) {
                stale.add(file);
            }
        }
        for (Path neighbor : stale.isEmpty()
                ? List.<Path>of()
                : entriesOf(json.toAbsolutePath().resolveSibling(""))) {
            if (mayBeEffect(neighbor)) {
                String text = Files.readString(neighbor, StandardCharsets.ISO_8859_1);
                stale.removeIf(file -> text.contains(name() + "/" + file.getFileName()));
            }
        }
        for (Path file : stale) {
            // On Windows a running game may hold it. The export is whole either way, and the next one tries again.
            var _ = file.toFile().delete();
        }
    }

    private static boolean mayBeEffect(Path file) throws IOException {
        return file.toString().matches("(?is).*\\.(json|mote)")
                && Files.isRegularFile(file)
                && Files.isReadable(file)
                && Files.size(file) <= ProjectFormat.MAX_BYTES;
    }

    private static boolean isOwn(Path file) throws IOException {
        Matcher name = HASHED.matcher(String.valueOf(file.getFileName()));
        return name.matches()
                && Files.isRegularFile(file)
                && name.group(1).equals(hashOf(Files.readAllBytes(file), name.group(2)));
    }

    /** It covers the extension, so no two names differ only in case, and not the line ends, which Git may change. */
    private static String hashOf(byte[] bytes, String extension) {
        byte[] content = extension.equals("obj")
                ? new String(bytes, StandardCharsets.ISO_8859_1)
                        .replace("\r", "")
                        .getBytes(StandardCharsets.ISO_8859_1)
                : bytes;
        long hash = UUID.nameUUIDFromBytes(content).getLeastSignificantBits() + extension.hashCode();
        return HexFormat.of().toHexDigits(hash, HASH_DIGITS);
    }

    private static List<Path> entriesOf(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }
}
