package mote.interop.importer;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.cocos.CocosImporter;
import mote.interop.importer.gdx.GdxImporter;
import mote.interop.importer.godot.GodotImporter;
import mote.interop.importer.source.SourceFiles;
import mote.interop.importer.unity.UnityImporter;

/** The formats that can be imported. */
public enum SourceFormat {
    LIBGDX("libGDX", List.of("p", "particle", "party"), GdxImporter::read),
    COCOS("Cocos", List.of("plist"), CocosImporter::readPlist),
    STARLING("Starling", List.of("pex"), CocosImporter::readPex),
    GODOT("Godot", List.of("tscn", "scn"), GodotImporter::read),
    UNITY("Unity", List.of("prefab"), UnityImporter::read);

    private final String tool;

    @SuppressWarnings("ImmutableEnumChecker") // It is an immutable list.
    private final List<String> extensions;

    @SuppressWarnings("ImmutableEnumChecker") // It is a static method.
    private final BiConsumer<SourceFiles, ProjectBuilder> importer;

    SourceFormat(String tool, List<String> extensions, BiConsumer<SourceFiles, ProjectBuilder> importer) {
        this.tool = tool;
        this.extensions = extensions;
        this.importer = importer;
    }

    /** Returns the format that a file's name says it has. */
    public static Optional<SourceFormat> of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> format.extensions.stream().anyMatch(extension -> name.endsWith("." + extension)))
                .findFirst();
    }

    public static List<String> allExtensions() {
        return Stream.of(values()).flatMap(format -> format.extensions.stream()).toList();
    }

    /** Returns a list such as "libGDX .p, Cocos .plist". */
    static String describeAll() {
        return Stream.of(values())
                .map(format -> format.tool + " ." + format.extensions.getFirst())
                .collect(Collectors.joining(", "));
    }

    public String tool() {
        return tool;
    }

    void read(SourceFiles files, ProjectBuilder project) {
        importer.accept(files, project);
    }
}
