package mote.interop.importer.unity;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.InvalidSourceException;
import mote.interop.importer.source.Scalar;
import mote.interop.importer.source.SourceFiles;

/** Finds the assets of the Unity project that a prefab is in, by the GUIDs in their {@code .meta} files. */
final class UnityAssets {
    private static final Pattern GUID = Pattern.compile("(?m)^guid: *(\\p{XDigit}{32})");
    private static final Pattern BUILT_IN = Pattern.compile("0{16}[ef]0{15}");
    private static final String META = ".meta";
    private static final int HEAD_BYTES = 400;

    private final SourceFiles files;
    private final Map<String, Path> byGuid = new HashMap<>();

    /** The folders that are still to be looked through, nearest first. */
    private final Iterator<Path> folders;

    private final Set<Path> seen = new HashSet<>();

    UnityAssets(SourceFiles files) {
        this.files = files;
        // A pack that has been unzipped outside a project has its materials a folder or two above its prefabs.
        folders = files.foldersUpward()
                .filter(folder -> String.valueOf(folder.getFileName()).matches("Assets|Packages"))
                .findFirst()
                .map(root -> Stream.of("Assets", "Packages").map(root::resolveSibling))
                .orElseGet(() -> files.foldersUpward().limit(3).filter(folder -> folder.getParent() != null))
                .iterator();
    }

    static boolean isBuiltIn(Fields reference) {
        return BUILT_IN.matcher(reference.text("guid", "")).matches();
    }

    /** Returns how a message names an asset that cannot be found. */
    static String describe(Fields reference) {
        return "with the GUID " + new Scalar(reference.text("guid", ""), 0).quoted();
    }

    SourceFiles files() {
        return files;
    }

    Optional<Path> find(Fields reference) {
        String guid = reference.text("guid", "");
        while (!guid.isEmpty() && !isBuiltIn(reference) && !byGuid.containsKey(guid) && folders.hasNext()) {
            files.filesUnder(folders.next()).stream()
                    .filter(file -> file.toString().endsWith(META) && seen.add(file))
                    .forEachOrdered(this::index);
        }
        return Optional.ofNullable(byGuid.get(guid)).filter(Files::isRegularFile);
    }

    /** Returns the objects of a prefab or a material other than the source. */
    UnityObject.Scope objects(Path file) {
        return UnityObject.split(text(file), fault -> fault.inFile(file));
    }

    /** Returns the import settings of a texture or a model. */
    Fields settings(Path asset, String importer) {
        Path meta = asset.resolveSibling(asset.getFileName() + META);
        String text = text(meta);
        try {
            return new Fields("", UnityYaml.parse(text, 1)).part(importer);
        } catch (InvalidSourceException e) {
            throw e.inFile(meta);
        }
    }

    private String text(Path file) {
        try {
            return files.text(file);
        } catch (InvalidSourceException e) {
            throw e.inFile(file);
        }
    }

    private void index(Path meta) {
        Matcher guid = GUID.matcher(files.head(meta, HEAD_BYTES));
        if (guid.find()) {
            byGuid.putIfAbsent(
                    guid.group(1), meta.resolveSibling(SourceFiles.stemOf(String.valueOf(meta.getFileName()))));
        }
    }
}
