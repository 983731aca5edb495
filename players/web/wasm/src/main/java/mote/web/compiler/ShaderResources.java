package mote.web.compiler;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.draw.DrawList;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/**
 * Compiles in the shaders that draw. Those that simulate lie in a folder below, and are left out unless one of these
 * includes them.
 */
public final class ShaderResources implements ResourcesPolicy {
    private static final String FOLDER = "mote/render/shader";
    private static final Pattern INCLUDE = Pattern.compile("#include \"(.+\\.glsl)\"");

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
        SortedSet<String> names = new TreeSet<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                add(folder, file.getFileName().toString(), names);
            }
        }
        return names.stream().map(name -> FOLDER + "/" + name).toArray(String[]::new);
    }

    private static void add(Path folder, String name, Set<String> names) throws IOException {
        if (names.add(name)) {
            for (Matcher include = INCLUDE.matcher(Files.readString(folder.resolve(name))); include.find(); ) {
                add(folder, include.group(1), names);
            }
        }
    }
}
