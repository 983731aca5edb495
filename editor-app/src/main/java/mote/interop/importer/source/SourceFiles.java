package mote.interop.importer.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.file.FileErrors;
import mote.base.file.SymbolicLinks;
import mote.model.asset.AssetFileReader;
import mote.model.asset.AssetLoader;
import mote.model.asset.AssetPathResolver;
import mote.model.asset.ImageDecoder;
import mote.model.asset.NetworkShares;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;

/** A source file and those around it, for reading only. One import's look-ups share its caches. */
public final class SourceFiles {
    /** All that one import reads as text. Scenes that instance each other could otherwise multiply without end. */
    private static final int MAX_TOTAL_MEGABYTES = 256;

    private final Path source;
    private final ImageDecoder codec;
    private final AssetLoader loader;
    private final NetworkShares shares;
    private final Map<Path, List<Path>> listings = new HashMap<>();
    private long bytesRead;
    private int searched;

    public SourceFiles(Path source, ImageDecoder codec, AssetLoader loader, NetworkShares shares) {
        this.source = source.toAbsolutePath().normalize();
        this.codec = codec;
        this.loader = loader;
        this.shares = shares;
    }

    public Path source() {
        return source;
    }

    /** Returns the source's folder and those above it, nearest first. */
    public Stream<Path> foldersUpward() {
        return Stream.iterate(source.getParent(), Objects::nonNull, Path::getParent);
    }

    /** Returns the last step of a path that may come from any system. */
    public static String nameIn(String path) {
        return path.substring(path.replace('\\', '/').lastIndexOf('/') + 1);
    }

    public static String stemOf(String path) {
        return nameIn(path).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** Finds a file from a folder, as {@linkplain AssetPathResolver a project's paths} are found. */
    public Optional<Path> find(Path folder, String path) {
        return Optional.ofNullable(
                new AssetPathResolver(folder, shares).find(path).file());
    }

    /** Finds a file by its name beside the source, or else by its whole path from there. */
    public Optional<Path> findBeside(String path) {
        Path folder = source.resolveSibling("");
        return find(folder, nameIn(path)).filter(file -> isIn(folder, file)).or(() -> find(folder, path));
    }

    /** Returns the files in and under the source's folder, and then those under each of some folders above it. */
    public Stream<Path> filesNearby(int foldersUp) {
        return foldersUpward()
                .limit(foldersUp + 1L)
                .filter(folder -> folder.getParent() != null)
                .flatMap(folder -> filesUnder(folder).stream())
                .distinct();
    }

    /** Lists a tree by name, without hidden or linked folders, as far as {@link ImportLimits#MAX_SEARCHED} allows. */
    public List<Path> filesUnder(Path folder) {
        return listings.computeIfAbsent(folder, _ -> {
            List<Path> files = new ArrayList<>();
            Deque<Path> waiting = new ArrayDeque<>(List.of(folder));
            while (!waiting.isEmpty() && searched < ImportLimits.MAX_SEARCHED) {
                for (Path entry : entriesOf(waiting.pop())) {
                    searched++;
                    if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                        waiting.add(entry);
                    } else if (Files.isRegularFile(entry)) {
                        files.add(entry);
                    }
                }
            }
            return files;
        });
    }

    /** Reads a source, or a scene, a material or an atlas that it refers to. */
    public byte[] bytes(Path file) {
        try {
            byte[] bytes = AssetFileReader.read(file, ImportLimits.MAX_BYTES);
            bytesRead += bytes.length;
            ImportLimits.check(bytesRead >> 20, MAX_TOTAL_MEGABYTES, "MB of text, with all that it refers to");
            return bytes;
        } catch (IOException e) {
            throw new InvalidSourceException("cannot read it: " + FileErrors.explain(e));
        }
    }

    public String text(Path file) {
        return SourceText.decode(bytes(file));
    }

    /** Returns the start of a file as text, or nothing if it cannot be read. */
    public String head(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            return SourceText.decode(in.readNBytes(maxBytes));
        } catch (IOException _) {
            return "";
        }
    }

    public byte[] imageBytes(Path file) throws IOException {
        return AssetFileReader.read(file, AssetFileReader.MAX_IMAGE_BYTES);
    }

    public RgbaImage decodeImage(byte[] bytes) throws IOException {
        return codec.decode(bytes);
    }

    public TriangleMesh model(Path file) throws IOException {
        return loader.readModel(file);
    }

    private static boolean isIn(Path folder, Path file) {
        return file.startsWith(folder) || file.startsWith(SymbolicLinks.realOrAsIs(folder));
    }

    private static List<Path> entriesOf(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException _) {
            return List.of();
        }
    }
}
