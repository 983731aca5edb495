package mote.interop.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import mote.gl.image.StbImageDecoder;
import mote.model.asset.RgbaImage;

/**
 * A fourth channel that a file does not call transparency, such as Photoshop's "Alpha 1". Artists paint it as a
 * texture's alpha and game engines read it so, but ImageIO drops it.
 */
final class ExtraAlphaChannel {
    private ExtraAlphaChannel() {}

    /** The opaque pixels of a file with its spare channel, unless it has none or one that was left empty. */
    static RgbaImage asAlpha(RgbaImage opaque, byte[] file) {
        ByteBuffer spare;
        try {
            spare = new StbImageDecoder().decode(file).bytes();
        } catch (IOException _) {
            // stb cannot read this variant, so no game would see the channel either.
            return opaque;
        }
        IntSummaryStatistics values = IntStream.range(0, spare.limit() / 4)
                .map(pixel -> Byte.toUnsignedInt(spare.get(4 * pixel + 3)))
                .summaryStatistics();
        if (values.getMax() == 0 || values.getMin() == 255) {
            return opaque;
        }
        byte[] rgba = new byte[spare.limit()];
        opaque.bytes().get(rgba);
        for (int alpha = 3; alpha < rgba.length; alpha += 4) {
            rgba[alpha] = spare.get(alpha);
        }
        return new RgbaImage(opaque.width(), opaque.height(), 4, rgba);
    }
}
