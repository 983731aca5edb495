package mote.editor.context;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;

/** The operating system's own file dialogs. */
public record NativeFileDialogs(Window owner) implements FileDialogs {

    /** Only an application has host services, and the editor starts JavaFX without one. */
    @Override
    public void showInBrowser(Path page) {
        new Application() {
            @Override
            public void start(Stage stage) {}
        }.getHostServices().showDocument(page.toUri().toString());
    }

    @Override
    public Optional<Path> chooseToOpen(String title, Kind kind, Path folder) {
        return Optional.ofNullable(chooser(title, kind, folder).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> chooseToSave(String title, Kind kind, Path suggestion) {
        FileChooser chooser = chooser(title, kind, suggestion.resolveSibling(""));
        chooser.setInitialFileName(String.valueOf(suggestion.getFileName()));
        Optional<Path> chosen =
                Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
        Optional<Path> completed = chosen.map(kind::withExtension);
        // GTK adds no extension, so it did not ask about replacing the file that will really be written. Ask again.
        return !completed.equals(chosen) && completed.filter(Files::exists).isPresent()
                ? chooseToSave(title, kind, completed.orElseThrow())
                : completed;
    }

    @Override
    public Optional<Path> chooseFolder(String title, Path suggestion) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        if (Files.isDirectory(suggestion)) {
            chooser.setInitialDirectory(suggestion.toAbsolutePath().toFile());
        }
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String title, Kind kind, Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        if (Files.isDirectory(folder)) {
            chooser.setInitialDirectory(folder.toAbsolutePath().toFile());
        }
        List<String> patterns = kind.extensions().stream()
                .flatMap(extension -> Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind.name(), patterns));
        return chooser;
    }
}
