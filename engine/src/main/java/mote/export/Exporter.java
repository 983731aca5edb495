package mote.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.asset.ImageCodec;
import mote.asset.Loaded;
import mote.asset.Pixels;
import mote.asset.Triangles;
import mote.disk.AtomicFile;
import mote.format.ProjectFormat;
import mote.project.FileRef;
import mote.project.Project;
import mote.schema.Schema;

/**
 * Writes what a game loads. The images and models go in a folder beside the JSON and named after it, so that two
 * exports into one place never overwrite each other's. It checks nothing: see {@link Shipment#problems}.
 */
public final class Exporter {

    private final ImageCodec codec;

    public Exporter(ImageCodec codec) {
        this.codec = codec;
    }

    /**
     * Exports, and returns the files written, the JSON last. A file that did not decode is not copied, and its path is
     * left as it is.
     *
     * @param assetPrefix put before each path, for a game whose working directory is not the JSON's folder
     */
    public List<Path> export(Shipment shipment, Path out, String assetPrefix) throws IOException {
        Schema schema = shipment.schema();
        Assets assets = shipment.assets();
        String folderName = out.getFileName().toString().replaceFirst("\\.[^.]*$", "") + "-assets";
        String prefix = assetPrefix.isEmpty() || assetPrefix.endsWith("/") ? assetPrefix : assetPrefix + "/";
        Map<Loaded<?>, String> names = alreadyIn(out.resolveSibling(folderName), assets);

        Project moved = Repathing.apply(
                schema,
                shipment.project(),
                assets,
                (reference, loaded) -> loaded.content() == null
                        ? reference.path()
                        : prefix + folderName + "/"
                                + names.computeIfAbsent(loaded, _ -> freeName(reference, loaded, names.values())));

        List<Path> written = new ArrayList<>();
        for (Map.Entry<Loaded<?>, String> entry : names.entrySet()) {
            Path copy = out.resolveSibling(folderName).resolve(entry.getValue());
            AtomicFile.write(copy, bytesOf(entry.getKey()));
            written.add(copy);
        }
        // Last, so that a game that reloads on a change never finds paths to files that are not there yet.
        AtomicFile.write(out, new ProjectFormat(schema).writeFor(shipment.player(), moved));
        written.add(out);
        return written;
    }

    /** An effect may use files from an earlier export. They keep their names, or a newcomer could overwrite one. */
    private static Map<Loaded<?>, String> alreadyIn(Path folder, Assets assets) {
        Path absolute = folder.toAbsolutePath().normalize();
        Map<Loaded<?>, String> names = new LinkedHashMap<>();
        for (Map<String, ? extends Loaded<?>> files : List.of(assets.images(), assets.models())) {
            for (Loaded<?> loaded : new TreeMap<>(files).values()) {
                if (loaded.content() != null
                        && loaded.file() != null
                        && absolute.equals(loaded.file().getParent())) {
                    names.put(loaded, loaded.file().getFileName().toString());
                }
            }
        }
        return names;
    }

    private byte[] bytesOf(Loaded<?> loaded) throws IOException {
        if (loaded.file() != null) {
            return Files.readAllBytes(loaded.file());
        }
        return loaded.content() instanceof Triangles model
                ? model.toObj().getBytes(StandardCharsets.UTF_8)
                : codec.encodePng((Pixels) Objects.requireNonNull(loaded.content()));
    }

    /**
     * Keeps the ending, which decides which way up Confetti shows an image. Names differ even where case does not
     * count.
     */
    private static String freeName(FileRef reference, Loaded<?> loaded, Collection<String> taken) {
        String name = loaded.file() != null
                ? loaded.file().getFileName().toString()
                : reference.path().substring(FileRef.BUILT_IN.length())
                        + (loaded.content() instanceof Triangles ? ".obj" : ".png");
        int dot = name.lastIndexOf('.') < 0 ? name.length() : name.lastIndexOf('.');
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? name : name.substring(0, dot) + "-" + number + name.substring(dot))
                .filter(candidate -> taken.stream().noneMatch(candidate::equalsIgnoreCase))
                .findFirst()
                .orElseThrow();
    }
}
