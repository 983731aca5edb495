package mote.installer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** An .msi. A program there has a console or has none, so the editor and the command line have a launcher each. */
record Windows() implements OperatingSystem {
    /** Windows replaces an installed version with a newer one that has the same. */
    private static final String UPGRADE_CODE = "6f0c1a52-8d3e-4b7a-9c41-2e5d7b90a3f6";

    private static final int ICON_HEADER_BYTES = 22;

    /** Not "Mote", which Windows would not tell from the console's "mote". */
    @Override
    public String name() {
        return "Mote Editor";
    }

    @Override
    public String iconEnding() {
        return "ico";
    }

    @Override
    public byte[] icon(byte[] png) {
        return ByteBuffer.allocate(ICON_HEADER_BYTES + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                // One icon, of 128 by 128 with no palette, in one plane of 32 bits.
                .put(new byte[] {0, 0, 1, 0, 1, 0, (byte) 128, (byte) 128, 0, 0, 1, 0, 32, 0})
                .putInt(png.length)
                .putInt(ICON_HEADER_BYTES)
                .put(png)
                .array();
    }

    @Override
    public Path appFolder(Path image) {
        return image.resolve("app");
    }

    @Override
    public Path java(Path image) {
        return image.resolve("runtime/bin/java.exe");
    }

    @Override
    public List<String> imageArguments(PackagingContext build) throws IOException {
        return List.of(
                "--add-launcher",
                "mote="
                        + ExternalTools.writeProperties(
                                build.work().resolve("console.properties"),
                                Map.of("win-console", "true", "win-menu", "false", "win-shortcut", "false")));
    }

    @Override
    public void makeInstaller(Path image, PackagingContext build) throws IOException, InterruptedException {
        build.jpackageInstaller(
                image,
                List.of(
                        "--type",
                        "msi",
                        "--install-dir",
                        "Mote",
                        "--win-menu",
                        "--win-menu-group",
                        "Mote",
                        "--win-dir-chooser",
                        "--win-upgrade-uuid",
                        UPGRADE_CODE));
        finish(build);
    }

    /** Does to the installer what jpackage has no option for. */
    private static void finish(PackagingContext build) throws IOException, InterruptedException {
        Path script = Files.writeString(build.work().resolve("finish-msi.ps1"), Resources.text("finish-msi.ps1"));
        Path installer = ExternalTools.filesIn(build.dist()).stream()
                .filter(file -> file.toString().endsWith(".msi"))
                .findFirst()
                .orElseThrow();
        ExternalTools.start(List.of(
                "powershell",
                "-NoProfile",
                "-ExecutionPolicy",
                "Bypass",
                "-File",
                script.toString(),
                installer.toAbsolutePath().toString(),
                Instant.ofEpochSecond(AotCacheBuilder.JAR_DATE).toString()));
    }
}
