package mote.installer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The notices of the libraries that are shipped. */
final class Licences {
    private Licences() {}

    /**
     * For each library its line from {@code libraries.txt}, and the licence files in its jars or else the standard
     * text.
     *
     * @throws IllegalStateException if a jar has no line there
     */
    static String of(List<Path> jars) throws IOException {
        Map<String, Set<String>> texts = new LinkedHashMap<>();
        for (Path jar : jars) {
            String name = jar.getFileName().toString();
            String[] entry = Resources.text("libraries.txt")
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\\s*\\|\\s*", -1))
                    .filter(fields -> name.matches("(" + fields[0] + ")-.*"))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("add the licence of " + name + " to libraries.txt"));
            if (!entry[1].isEmpty()) {
                Set<String> own = texts.computeIfAbsent(entry[1], _ -> new LinkedHashSet<>());
                own.addAll(entry[2].isEmpty() ? filesIn(jar) : List.of(Resources.text("licences/" + entry[2])));
            }
        }
        return texts.entrySet().stream()
                .map(library ->
                        "=".repeat(80) + "\n" + library.getKey() + "\n\n" + String.join("\n", library.getValue()))
                .collect(Collectors.joining("\n", Resources.text("licences/preface.txt") + "\n", ""));
    }

    private static List<String> filesIn(Path jar) throws IOException {
        List<String> texts = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().matches(".*(LICENSE|NOTICE)(\\.txt)?")) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        texts.add(new String(in.readAllBytes(), StandardCharsets.UTF_8));
                    }
                }
            }
        }
        return texts;
    }
}
