package mote.web.compiler;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.Stream;
import mote.draw.DrawList;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Compiles in the shaders that draw. Those that simulate lie in a folder below, and are left out. */
public final class ShaderResources implements ResourcesPolicy {
    private static final String FOLDER = "mote/render/shader";

    @Override
    public String[] supplyResources(Collection<? extends String> classNames) {
        try {
            Path engine = Path.of(DrawList.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(engine)) {
                return shadersIn(engine.resolve(FOLDER));
            }
            try (FileSystem jar = FileSystems.newFileSystem(engine)) {
                return shadersIn(jar.getPath(FOLDER));
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("cannot list the engine's shaders", e);
        }
    }

    private static String[] shadersIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> FOLDER + "/" + file.getFileName())
                    .sorted()
                    .toArray(String[]::new);
        }
    }
}
