package mote.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What differs between the systems that Mote is installed on. */
sealed interface Desktop permits Linux, Windows, MacOs {
    static Desktop current() {
        String system = System.getProperty("os.name");
        return system.startsWith("Windows") ? new Windows() : system.startsWith("Mac") ? new MacOs() : new Linux();
    }

    /** Of the application and its launcher. */
    String name();

    default String version(String own) {
        return own;
    }

    String iconEnding();

    /** The file of this system's kind for a square PNG of 128 pixels. */
    byte[] icon(byte[] png);

    /** Where an application image has its jars. */
    Path appFolder(Path image);

    Path java(Path image);

    /** For jpackage. Any files that they name go in the work folder. */
    default List<String> imageArguments(Path work) throws IOException {
        return List.of();
    }

    List<String> installerArguments(Path work) throws IOException;

    /** Does to the installer in a folder what jpackage has no option for. */
    default void finish(Path dist, Path work) throws IOException, InterruptedException {}
}
