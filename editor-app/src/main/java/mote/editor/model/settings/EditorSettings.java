package mote.editor.model.settings;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import mote.base.file.AtomicFile;
import mote.base.file.FileErrors;
import org.jspecify.annotations.Nullable;

/** The settings that the editor keeps between runs. Losing them is never worth stopping for, so nothing here throws. */
public final class EditorSettings {
    private static final System.Logger LOG = System.getLogger(EditorSettings.class.getName());

    private final Path file;
    private final Properties values = new Properties();

    /** A file that cannot be read is set aside under another name. */
    public EditorSettings(Path folder) {
        file = folder.resolve("editor.properties");
        try {
            values.load(new StringReader(Files.readString(file)));
        } catch (NoSuchFileException _) {
            // The first run.
        } catch (IOException | IllegalArgumentException _) {
            values.clear();
            renameDamagedFile();
        }
    }

    /** Where this system keeps a program's settings, unless the property {@code mote.settings} names a folder. */
    public static Path defaultFolder() {
        String system = System.getProperty("os.name", "");
        Path home = Path.of(System.getProperty("user.home"));
        String chosen = System.getProperty("mote.settings");
        if (chosen != null) {
            return Path.of(chosen);
        } else if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Mote");
        }
        String base = System.getenv(system.startsWith("Windows") ? "APPDATA" : "XDG_CONFIG_HOME");
        return folderIn(base, home);
    }

    /** The XDG specification says to ignore a relative path. */
    static Path folderIn(@Nullable String base, Path home) {
        return (base == null || !Path.of(base).isAbsolute() ? home.resolve(".config") : Path.of(base)).resolve("mote");
    }

    /** The folder for all of the editor's own files. */
    public Path folder() {
        return file.resolveSibling("");
    }

    public String text(String key, String fallback) {
        return values.getProperty(key, fallback);
    }

    public double number(String key, double fallback) {
        try {
            double number = Double.parseDouble(text(key, ""));
            return Double.isFinite(number) ? number : fallback;
        } catch (NumberFormatException _) {
            return fallback;
        }
    }

    public void put(String key, Object value) {
        values.setProperty(key, value.toString());
    }

    /** A boolean property that is stored under a key. */
    public BooleanProperty flag(String key, boolean fallback) {
        BooleanProperty flag = new SimpleBooleanProperty(Boolean.parseBoolean(text(key, Boolean.toString(fallback))));
        flag.subscribe((_, on) -> put(key, on));
        return flag;
    }

    public void save() {
        try {
            StringWriter text = new StringWriter();
            values.store(text, null);
            AtomicFile.write(file, text.toString());
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "cannot write " + file + ": " + FileErrors.explain(e));
        }
    }

    private void renameDamagedFile() {
        try {
            Files.move(file, file.resolveSibling("editor.properties.damaged"), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "cannot read " + file + ": " + FileErrors.explain(e));
        }
    }
}
