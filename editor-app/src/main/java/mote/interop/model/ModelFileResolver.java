package mote.interop.model;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import mote.model.asset.AssetFileReader;
import mote.model.asset.AssetPathResolver;
import mote.model.asset.NetworkShares;

/** Finds the files that a model names, by the rules for an effect's own paths. */
final class ModelFileResolver {
    private final Path folder;
    private final AssetPathResolver paths;
    private final Consumer<Path> dependencies;

    /** The consumer is told of each file that is found, and of where each missing one would be. */
    ModelFileResolver(Path model, Consumer<Path> dependencies) {
        this.dependencies = dependencies;
        folder = model.toAbsolutePath().resolveSibling("");
        paths = new AssetPathResolver(folder, new NetworkShares());
    }

    byte[] read(String name, int maxBytes) throws IOException {
        // glTF escapes a name as in a URL. FBX keeps the folders of the machine that wrote it.
        String fileName = name.substring(name.replace('\\', '/').lastIndexOf('/') + 1);
        Path file = Stream.of(name, unescaped(name), fileName)
                .flatMap(path -> Stream.ofNullable(paths.find(path).file()))
                .findFirst()
                .orElse(null);
        if (file == null) {
            expect(name);
            throw new NoSuchFileException(name);
        }
        dependencies.accept(file);
        return AssetFileReader.read(file, maxBytes);
    }

    private void expect(String name) {
        try {
            if (!NetworkShares.isOnShare(name)) {
                dependencies.accept(folder.resolve(name.replace('\\', '/')).normalize());
            }
        } catch (InvalidPathException _) {
            // No file will ever have that name.
        }
    }

    private static String unescaped(String name) {
        try {
            return URLDecoder.decode(name.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException _) {
            return name;
        }
    }
}
