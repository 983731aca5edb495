package mote.editor.action.file;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.editor.model.settings.EditorSettings;

/** The files last opened or saved, newest first. */
final class RecentFiles {
    private static final int MAX_FILES = 10;

    private final EditorSettings settings;
    private final ObjectProperty<List<Path>> files;

    RecentFiles(EditorSettings settings) {
        this.settings = settings;
        files = new SimpleObjectProperty<>(
                settings.text("recent", "").lines().flatMap(RecentFiles::parse).toList());
    }

    ObservableValue<List<Path>> files() {
        return files;
    }

    void add(Path file) {
        files.set(Stream.concat(Stream.of(file.toAbsolutePath().normalize()), files.get().stream())
                .distinct()
                .limit(MAX_FILES)
                .toList());
        settings.put("recent", files.get().stream().map(Path::toString).collect(Collectors.joining("\n")));
    }

    private static Stream<Path> parse(String line) {
        try {
            return Stream.of(Path.of(line));
        } catch (InvalidPathException _) {
            return Stream.empty();
        }
    }
}
