package mote.bake.output;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import mote.bake.AlphaMode;
import mote.bake.EncodedFrame;
import mote.base.file.AtomicFile;
import mote.interop.image.PngWriter;
import mote.model.asset.RgbaImage;

/** Writes frames as signed PNG files. */
public final class PngFrameWriter {
    private PngFrameWriter() {}

    /** Throws an exception that names the file, unless a single image may replace it. */
    public static void requireReplaceable(OutputDestination destination) throws IOException {
        Path file = destination.path();
        destination.requireReplaceable(file, Set.of());
        if (!OutputDestination.isMissingOrEmpty(file) && FlipbookDescriptionLocator.describes(file)) {
            throw OutputDestination.refusal(file, "it is a baked sheet; choose another name, or delete it");
        }
    }

    public static void write(RgbaImage image, OutputDestination destination) throws IOException {
        byte[] png = PngWriter.encode(
                image.width(), image.height(), Byte.SIZE, image.bytes(), MoteSignature.TEXT, PngWriter.ColorTag.SRGB);
        requireReplaceable(destination);
        AtomicFile.write(destination.path(), png);
    }

    static byte[] encode(EncodedFrame frame, AlphaMode alphaMode) throws IOException {
        return encode(alphaMode.isStraight() ? ColorBleed.of(frame) : frame, PngWriter.ColorTag.SRGB);
    }

    static byte[] encode(EncodedFrame frame, PngWriter.ColorTag tag) throws IOException {
        return PngWriter.encode(
                frame.width(), frame.height(), frame.depth().bits(), frame.bytes(), MoteSignature.TEXT, tag);
    }
}
