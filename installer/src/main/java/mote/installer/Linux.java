package mote.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A .deb, which installs into {@code /opt/mote} and links {@code /usr/bin/mote}. */
record Linux() implements OperatingSystem {
    /** JavaFX and LWJGL load these by name, so jpackage does not find them. */
    private static final String NEEDS =
            "libgtk-3-0 | libgtk-3-0t64, libxtst6, libegl1, libgl1, libgl1-mesa-dri, libegl-mesa0, shared-mime-info";

    @Override
    public String name() {
        return "mote";
    }

    @Override
    public String iconEnding() {
        return "png";
    }

    @Override
    public byte[] icon(byte[] png) {
        return png;
    }

    @Override
    public Path appFolder(Path image) {
        return image.resolve("lib/app");
    }

    @Override
    public Path java(Path image) {
        return image.resolve("lib/runtime/bin/java");
    }

    @Override
    public void makeInstaller(Path image, PackagingContext build) throws IOException {
        Path overrides = Files.createDirectory(build.work().resolve("linux"));
        for (String name : List.of("postinst", "prerm", "mote.desktop")) {
            Files.writeString(
                    overrides.resolve(name),
                    Resources.text("linux/" + name).replace("JAR_DATE", Long.toString(AotCacheBuilder.JAR_DATE)));
        }
        build.jpackageInstaller(
                image,
                List.of(
                        "--type",
                        "deb",
                        "--resource-dir",
                        overrides.toString(),
                        "--linux-shortcut",
                        "--linux-app-category",
                        "graphics",
                        "--linux-package-deps",
                        NEEDS));
    }
}
