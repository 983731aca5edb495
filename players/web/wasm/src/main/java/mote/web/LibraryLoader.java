package mote.web;

import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.base.json.Json;
import mote.base.json.JsonWriter;
import mote.model.asset.HostAssetLoader;
import mote.model.asset.ImageDecoder;
import mote.model.asset.RgbaImage;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Export;

/**
 * Loads a library from files that arrive later. The engine reads files as it needs them and cannot wait, so JavaScript
 * asks which are wanted and supplies those, until none is, and then loads.
 */
public final class LibraryLoader {
    private final String path;
    private final Map<String, byte[]> files = new HashMap<>();

    /** Why a file could not be read, by its path. */
    private final Map<String, String> failures = new HashMap<>();

    /** By their file's bytes. An image that is missing here is damaged. */
    private final IdentityHashMap<byte[], byte[]> pixels = new IdentityHashMap<>();

    private @Nullable Project project;

    private LibraryLoader(String path) {
        this.path = path;
    }

    @Export(name = "newLoader")
    public static LibraryLoader newLoader(String path) {
        return new LibraryLoader(path);
    }

    /** Returns the paths that loading would ask for, and of which nothing has been said, as JSON. */
    @Export(name = "wantedFiles")
    public static String wantedFiles(LibraryLoader loader) {
        return Transfer.toJson(loader.wanted());
    }

    @Export(name = "supplyFile")
    public static void supplyFile(LibraryLoader loader, String path, int length) {
        loader.files.put(path, Transfer.readBytes(length));
    }

    @Export(name = "refuseFile")
    public static void refuseFile(LibraryLoader loader, String path, String reason) {
        loader.failures.put(path, reason);
    }

    /** Whether an image is small enough to be decoded. The engine reports one that is not. */
    @Export(name = "acceptsImage")
    public static boolean acceptsImage(double width, double height) {
        try {
            return ImageDecoder.checkedSize((long) width, (long) height) > 0;
        } catch (IOException ignored) {
            return false;
        }
    }

    @Export(name = "supplyPixels")
    public static void supplyPixels(LibraryLoader loader, String path, int length) {
        loader.pixels.put(loader.files.get(path), Transfer.readBytes(length));
    }

    @Export(name = "loadLibrary")
    public static EffectLibrary loadLibrary(LibraryLoader loader) throws EffectException {
        try {
            return EffectLibrary.load(loader.path, loader::read, loader::decode);
        } finally {
            // The library keeps its source.
            loader.files.clear();
            loader.pixels.clear();
            loader.project = null;
        }
    }

    /** Returns its effects, its warnings and its parameters, as JSON. */
    @Export(name = "describeLibrary")
    public static String describeLibrary(EffectLibrary library) {
        String parameters = library.parameters().entrySet().stream()
                .map(parameter -> "[" + JsonWriter.quote(parameter.getKey()) + ","
                        + parameter.getValue().stream()
                                .map(number -> Json.Numeral.of(number).digits())
                                .toList() + "]")
                .collect(Collectors.joining(",", "[", "]"));
        return "[" + Transfer.toJson(library.effects()) + "," + Transfer.toJson(library.warnings()) + "," + parameters
                + "]";
    }

    private List<String> wanted() {
        byte[] text = files.get(path);
        if (text == null) {
            return failures.containsKey(path) ? List.of() : List.of(path);
        }
        Set<String> wanted = new LinkedHashSet<>();
        try {
            if (project == null) {
                project = new ProjectFormat(ModuleCatalog.builtIn())
                        .read(path, text)
                        .project();
            }
            // An empty file counts as found, so the search goes no further than it must, and nothing is decoded.
            HostAssetLoader.Reader<String, byte[]> recorder = file -> {
                if (failures.containsKey(file)) {
                    throw new IOException(failures.get(file));
                } else if (!files.containsKey(file)) {
                    wanted.add(file);
                }
                return new byte[0];
            };
            new HostAssetLoader(path, recorder).load(project, file -> RgbaImage.WHITE);
        } catch (UnreadableProjectException ignored) {
            // Loading fails in the same way, and says so.
        }
        return List.copyOf(wanted);
    }

    private byte[] read(String file) throws IOException {
        byte[] bytes = files.get(file);
        if (bytes == null) {
            throw new IOException(failures.get(file));
        }
        return bytes;
    }

    private byte[] decode(byte[] file) throws IOException {
        byte[] decoded = pixels.get(file);
        if (decoded == null) {
            throw new IOException("it is damaged, or this browser cannot decode it");
        }
        return decoded;
    }
}
