package mote.installer;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** A .dmg, for the processor that it is built on. It is not signed. */
record MacOs() implements Desktop {
    @Override
    public String name() {
        return "Mote";
    }

    /** A bundle's version may not start with 0, so 0.1.0 is called 1.0 there. */
    @Override
    public String version(String own) {
        return own.replaceFirst("^0\\.", "");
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

    @Override
    public List<String> imageArguments(Path work) {
        return List.of("--mac-package-identifier", "mote.editor", "--mac-app-category", "graphics-design");
    }

    @Override
    public List<String> installerArguments(Path work) {
        return List.of("--type", "dmg");
    }
}
