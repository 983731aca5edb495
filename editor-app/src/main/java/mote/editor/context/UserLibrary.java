package mote.editor.context;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import mote.app.AppServices;
import mote.app.AssetFileCopier;
import mote.base.file.AtomicFile;
import mote.base.json.JsonWriter;
import mote.interop.export.PathRelocator;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.format.DefaultValues;
import mote.model.format.RecordToJsonEncoder;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.spi.Rgba;

/**
 * The curves, gradients, emitters and colours that the user keeps for all projects. Each is a file in one folder, which
 * can be shared or backed up. Use it on the JavaFX thread.
 */
public final class UserLibrary {
    private static final System.Logger LOG = System.getLogger(UserLibrary.class.getName());

    /** A name that is valid on every file system. */
    private static final Pattern NAME = Pattern.compile("[^\\\\/:*?\"<>|.\\p{Cntrl}][^\\\\/:*?\"<>|\\p{Cntrl}]{0,59}");

    private static final Map<Class<? extends Record>, String> EXTENSIONS = Map.of(
            Curve.class,
            ".curve.json",
            Gradient.class,
            ".gradient.json",
            Rgba.class,
            ".color.json",
            Project.class,
            ".mote");

    private final AppServices services;
    private final Path folder;
    private final BackgroundTasks tasks;
    private final Consumer<String> failed;
    private final ObservableList<Entry> entries = FXCollections.observableArrayList();

    /** A project holds emitters, as the {@link ClipboardFormat} does, and its paths are relative to the folder. */
    public record Entry(String name, Record value) {}

    UserLibrary(AppServices services, Path folder, BackgroundTasks tasks, Consumer<String> failed) {
        this.services = services;
        this.folder = folder;
        this.tasks = tasks;
        this.failed = failed;
        tasks.run("Reading your library", this::readAll, entries::addAll, failure -> fail("read", failure));
    }

    public static boolean acceptsName(String name) {
        return NAME.matcher(name).matches();
    }

    public Path folder() {
        return folder;
    }

    /** Do not change the list. */
    public ObservableList<Entry> entries() {
        return entries;
    }

    /** Returns those of a type, in alphabetical order. */
    public List<Entry> entriesOf(Class<? extends Record> type) {
        return entries.stream()
                .filter(entry -> type.isInstance(entry.value()))
                .sorted(Comparator.comparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /**
     * Adds a value. A name that is taken gets a number. A project's files, whose paths must be absolute, are copied in.
     */
    public void add(String name, Record value) {
        tasks.run("Saving " + name, () -> write(name, value), entries::add, failure -> fail("written", failure));
    }

    public void remove(Entry entry) {
        tasks.run(
                "Removing " + entry.name(),
                () -> Files.deleteIfExists(fileOf(entry.name(), entry.value())),
                _ -> entries.remove(entry),
                failure -> fail("written", failure));
    }

    private Entry write(String wanted, Record value) throws IOException {
        String name = wanted;
        for (int number = 2; Files.exists(fileOf(name, value)); number++) {
            name = wanted + " " + number;
        }
        if (value instanceof Project project) {
            LoadedAssets assets = services.newAssetLoader().load(project, folder);
            Project relinked = PathRelocator.relinked(
                    project, AssetFileCopier.into(folder.resolve("files"), assets, _ -> true), folder);
            AtomicFile.write(fileOf(name, value), services.format().write(relinked));
            return new Entry(name, relinked);
        }
        AtomicFile.write(
                fileOf(name, value),
                JsonWriter.print(new RecordToJsonEncoder(services.schema(), true)
                        .encode(value, ValueType.Struct.of(value.getClass()))));
        return new Entry(name, value);
    }

    private List<Entry> readAll() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted()
                    .flatMap(file -> EXTENSIONS.keySet().stream().flatMap(type -> read(file, type).stream()))
                    .toList();
        }
    }

    /** A damaged file is left where it is, and skipped. */
    private Optional<Entry> read(Path file, Class<? extends Record> type) {
        String name = String.valueOf(file.getFileName());
        String extension = Objects.requireNonNull(EXTENSIONS.get(type));
        if (!name.endsWith(extension)) {
            return Optional.empty();
        }
        try {
            Object value = type == Project.class
                    ? services.format().read(file).project()
                    : new DefaultValues(services.schema()).parse(Files.readString(file), ValueType.Struct.of(type));
            return Optional.of(new Entry(name.substring(0, name.length() - extension.length()), type.cast(value)));
        } catch (IOException | UnreadableProjectException | IllegalArgumentException e) {
            LOG.log(System.Logger.Level.WARNING, "cannot read " + file + ": " + e.getMessage());
            return Optional.empty();
        }
    }

    private Path fileOf(String name, Record value) {
        return folder.resolve(name + EXTENSIONS.get(value.getClass()));
    }

    private void fail(String participle, Exception failure) {
        failed.accept(
                "Your library in " + folder + " cannot be " + participle + ": " + BackgroundTasks.describe(failure));
    }
}
