package mote.bake.output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The mark by which Mote knows an image or a video as its own, and so as one that it may replace. */
final class MoteSignature {
    /**
     * A PNG's or an EXR's {@code Software} text, a GIF's comment, and the content of an MP4's first {@code free} box.
     */
    static final String TEXT = "Mote";

    /** Room for a GIF's two palettes. */
    private static final int HEADER_BYTES = 2048;

    /**
     * The mark counts only just where Mote puts it. A paint program that keeps the text of a file which an artist has
     * changed will seldom write it to the same place.
     */
    private static final Pattern SIGNED = Pattern.compile(
            String.join(
                    "|",
                    "\\x89PNG.{32}(\\x01sRGB.{8})?\\x0DtEXtSoftware\\x00" + TEXT
                            + ".{8}(tEXtComment\\x00Linear data.{18})?IDAT",
                    "v/1\\x01.{4}software\\x00string\\x00.{4}" + TEXT + "channels",
                    "GIF89a.*NETSCAPE2\\.0.{5}\\x21\\xFE\\x04" + TEXT + "\\x00",
                    ".{4}ftyp.{8,64}\\x0Cfree" + TEXT),
            Pattern.DOTALL);

    private MoteSignature() {}

    static boolean isOn(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return SIGNED.matcher(new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1))
                    .lookingAt();
        }
    }
}
