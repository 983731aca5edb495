package mote.installer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A .dmg, for the processor that it is built on. It has only the ad hoc signature without which macOS calls it damaged.
 */
record MacOs() implements OperatingSystem {
    @Override
    public String name() {
        return "Mote";
    }

    /** jpackage refuses a version that starts with 0 here, so the true one is put into the bundle afterwards. */
    @Override
    public String version(String own) {
        return "1";
    }

    @Override
    public String iconEnding() {
        return "icns";
    }

    @Override
    public byte[] icon(byte[] png) {
        return ByteBuffer.allocate(16 + png.length)
                .put("icns".getBytes(StandardCharsets.US_ASCII))
                .putInt(16 + png.length)
                .put("ic07".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }

    @Override
    public Path appFolder(Path image) {
        return image.resolve("Contents/app");
    }

    @Override
    public Path java(Path image) {
        return image.resolve("Contents/runtime/Contents/Home/bin/java");
    }

    /** The editor learns through Glass which file has been double-clicked. */
    @Override
    public List<String> jvmOptions() {
        return List.of("--add-exports=javafx.graphics/com.sun.glass.ui=ALL-UNNAMED");
    }

    /** It is the bundle that names its file types here, not the installer. */
    @Override
    public List<String> imageArguments(PackagingContext build) throws IOException {
        return Stream.concat(
                        Stream.of("--mac-package-identifier", "mote.editor", "--mac-app-category", "graphics-design"),
                        build.association().stream())
                .toList();
    }

    /** Not by jpackage, whose copy of the bundle would lose the dates that the {@link AotCacheBuilder} needs. */
    @Override
    public void makeInstaller(Path image, PackagingContext build) throws IOException, InterruptedException {
        String plist = image.resolve("Contents/Info.plist").toString();
        for (String key : List.of("CFBundleShortVersionString", "CFBundleVersion")) {
            ExternalTools.start(List.of("plutil", "-replace", key, "-string", build.version(), plist));
        }
        // That and the class archive have broken the seal that jpackage put on the bundle.
        ExternalTools.start(List.of("codesign", "--force", "--sign", "-", image.toString()));
        Path disk = Files.createDirectory(build.work().resolve("disk"));
        ExternalTools.start(
                List.of("ditto", image.toString(), disk.resolve("Mote.app").toString()));
        Files.createSymbolicLink(disk.resolve("Applications"), Path.of("/Applications"));
        Path dmg = build.dist().resolve("Mote-" + build.version() + ".dmg");
        ExternalTools.start(List.of(
                "hdiutil",
                "create",
                "-volname",
                "Mote",
                "-srcfolder",
                disk.toString(),
                "-format",
                "UDZO",
                dmg.toString()));
    }
}
