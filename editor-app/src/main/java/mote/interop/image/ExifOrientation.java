package mote.interop.image;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** How to rotate a camera's image upright: swap its axes or not, and then mirror each. */
record ExifOrientation(boolean swapsAxes, boolean mirrorsX, boolean mirrorsY) {
    static final ExifOrientation UPRIGHT = ofTag(1);

    /** The format is ImageIO's name for it, in lower case. */
    static ExifOrientation of(byte[] file, String format) {
        try {
            if (!format.equals("jpeg")) {
                return format.startsWith("tif") ? inTiff(file) : UPRIGHT;
            }
            List<JPEGSegment> exif =
                    JPEGSegmentUtil.readSegments(new ByteArrayImageInputStream(file), JPEG.APP1, "Exif");
            if (exif.isEmpty()) {
                return UPRIGHT;
            }
            // One byte of padding, and then the same structure as a TIFF file's.
            byte[] data = exif.getFirst().data().readAllBytes();
            return inTiff(Arrays.copyOfRange(data, 1, data.length));
        } catch (IOException | RuntimeException _) {
            // Viewers show an image whose metadata is damaged as it is stored.
            return UPRIGHT;
        }
    }

    private static ExifOrientation inTiff(byte[] tiff) throws IOException {
        Entry tag = new TIFFReader().read(new ByteArrayImageInputStream(tiff)).getEntryById(TIFF.TAG_ORIENTATION);
        return tag != null && tag.getValue() instanceof Number value ? ofTag(value.intValue()) : UPRIGHT;
    }

    private static ExifOrientation ofTag(int tag) {
        return new ExifOrientation(
                tag >= 5 && tag <= 8,
                Set.of(2, 3, 6, 7).contains(tag),
                Set.of(3, 4, 7, 8).contains(tag));
    }
}
