package mote.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What differs between the systems that Mote is installed on. */
sealed interface OperatingSystem permits Linux, Windows, MacOs {
    static OperatingSystem current() {
        String system = System.getProperty("os.name");
        return system.startsWith("Windows") ? new Windows() : system.startsWith("Mac") ? new MacOs() : new Linux();
    }

    /** The name of the application and its launcher. */
    String name();

    /** The version that jpackage is given. */
    default String version(String own) {
        return own;
    }

    String iconEnding();

    /** The file of this system's kind for a square PNG of 128 pixels. */
    byte[] icon(byte[] png);

    /** Where an application image has its jars. */
    Path appFolder(Path image);

    Path java(Path image);

    /** For the JVM, besides those of every system. */
    default List<String> jvmOptions() {
        return List.of();
    }

    /** For jpackage. */
    default List<String> imageArguments(PackagingContext build) throws IOException {
        return List.of();
    }

    /** Puts the installer beside the application image. */
    void makeInstaller(Path image, PackagingContext build) throws IOException, InterruptedException;
}
