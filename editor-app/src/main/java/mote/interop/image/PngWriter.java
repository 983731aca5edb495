package mote.interop.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferUShort;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mote.model.asset.RgbaImage;
import org.jspecify.annotations.Nullable;

/** Encodes RGBA pixels as a PNG. They are stored as they are: ImageIO would undo premultiplying if told of it. */
public final class PngWriter {
    private static final String METADATA = "javax_imageio_png_1.0";

    /** What a file says of its colour space. */
    public enum ColorTag {
        NONE,
        SRGB,
        /**
         * Vectors, not colours. It is said in text, since browsers and Unity would convert the values of a file with a
         * gamma of 1.
         */
        LINEAR_DATA
    }

    private PngWriter() {}

    /** With 8 bits a channel, and no metadata. */
    public static byte[] encode(RgbaImage pixels) throws IOException {
        return encode(pixels.width(), pixels.height(), Byte.SIZE, pixels.bytes(), null, ColorTag.NONE);
    }

    /**
     * Encodes rows from the top down.
     *
     * @param bits 8 or 16 a channel, with the high byte first
     * @param software the text of a {@code Software} chunk, if there is to be one
     */
    public static byte[] encode(
            int width, int height, int bits, ByteBuffer rgba, @Nullable String software, ColorTag tag)
            throws IOException {
        ImageTypeSpecifier type = ImageTypeSpecifier.createInterleaved(
                ColorSpace.getInstance(ColorSpace.CS_sRGB),
                new int[] {0, 1, 2, 3},
                bits == Byte.SIZE ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT,
                true,
                false);
        BufferedImage image = type.createBufferedImage(width, height);
        DataBuffer samples = image.getRaster().getDataBuffer();
        if (samples instanceof DataBufferByte bytes) {
            rgba.get(0, bytes.getData());
        } else {
            rgba.asShortBuffer().get(((DataBufferUShort) samples).getData());
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            IIOMetadata metadata = writer.getDefaultImageMetadata(type, null);
            if (software != null) {
                metadata.mergeTree(METADATA, text("Software", software));
            }
            if (tag != ColorTag.NONE) {
                metadata.mergeTree(METADATA, tag == ColorTag.SRGB ? srgb() : text("Comment", "Linear data, not sRGB"));
            }
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, metadata));
        } finally {
            writer.dispose();
        }
        return file.toByteArray();
    }

    private static IIOMetadataNode srgb() {
        IIOMetadataNode chunk = new IIOMetadataNode("sRGB");
        chunk.setAttribute("renderingIntent", "Perceptual");
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(chunk);
        return root;
    }

    private static IIOMetadataNode text(String keyword, String value) {
        IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
        entry.setAttribute("keyword", keyword);
        entry.setAttribute("value", value);
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        root.appendChild(new IIOMetadataNode("tEXt")).appendChild(entry);
        return root;
    }
}
