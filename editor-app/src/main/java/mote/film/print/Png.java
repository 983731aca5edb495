package mote.film.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import mote.asset.Pixels;
import mote.disk.AtomicFile;
import mote.film.Finish;
import mote.film.Still;
import mote.image.PngWriter;

/** Pictures as signed PNG files. */
public final class Png {
    private Png() {}

    /** Throws an exception that names the file, unless a single picture may replace it. */
    public static void requireReplaceable(Destination destination) throws IOException {
        Path file = destination.path();
        destination.requireReplaceable(file, Set.of());
        if (!Destination.isVacant(file) && DescriptionFile.describes(file)) {
            throw Destination.refusal(file, "it is a baked sheet; choose another name, or delete it");
        }
    }

    public static void write(Pixels picture, Destination destination) throws IOException {
        byte[] png = PngWriter.encode(picture.width(), picture.height(), Byte.SIZE, picture.bytes(), Signature.TEXT);
        requireReplaceable(destination);
        AtomicFile.write(destination.path(), png);
    }

    static byte[] encode(Still still, Finish finish) throws IOException {
        Still ready = finish == Finish.Alpha.STRAIGHT ? Bleed.of(still) : still;
        return PngWriter.encode(ready.width(), ready.height(), ready.depth().bits(), ready.bytes(), Signature.TEXT);
    }
}
