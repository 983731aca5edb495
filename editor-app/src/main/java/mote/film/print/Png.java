package mote.film.print;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferUShort;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import mote.asset.ImageCodec;
import mote.film.Depth;
import mote.film.Finish;
import mote.film.Still;

/** A still as a PNG file. */
final class Png {
    private Png() {}

    static byte[] encode(Still still, Finish finish, ImageCodec codec) throws IOException {
        Still ready = finish == Finish.Alpha.STRAIGHT ? Bleed.of(still) : still;
        return ready.depth() == Depth.EIGHT ? codec.encodePng(ready.pixels()) : encodeDeep(ready);
    }

    /** The codec writes only eight bits. The JDK is not told of premultiplying, which it would undo. */
    private static byte[] encodeDeep(Still still) throws IOException {
        BufferedImage image = ImageTypeSpecifier.createInterleaved(
                        ColorSpace.getInstance(ColorSpace.CS_sRGB),
                        new int[] {0, 1, 2, 3},
                        DataBuffer.TYPE_USHORT,
                        true,
                        false)
                .createBufferedImage(still.width(), still.height());
        still.bytes().asShortBuffer().get(((DataBufferUShort) image.getRaster().getDataBuffer()).getData());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }
}
