package mote.interop.image;

import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import mote.model.asset.ImageDecoder;
import mote.model.asset.RgbaImage;

/** Reads PNG, JPEG, TGA, BMP, GIF, PSD, WebP and TIFF. Of layers, pages or frames it takes the merged or first one. */
public final class ImageIoDecoder implements ImageDecoder {
    /** The JPEG decoder paints what is missing grey, and only warns. */
    private static final Pattern CUT_OFF = Pattern.compile("(?i)truncated|premature end");

    /** The TGA reader looks for a footer, and fails on a file that is too short to have one. */
    private static final int MIN_BYTES = 44;

    private static final Set<String> MAY_HAVE_SPARE_CHANNEL = Set.of("tga", "bmp", "psd");

    @Override
    public RgbaImage decode(byte[] file) throws IOException {
        ImageReader reader = readerFor(file);
        try {
            decodedSize(reader);
            List<String> warnings = new ArrayList<>();
            reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
            String format = reader.getFormatName().toLowerCase(Locale.ROOT);
            ImageReadParam options = reader.getDefaultReadParam();
            if (format.startsWith("tif")) {
                // The default type would pass premultiplied colours off as straight.
                options.setDestinationType(attempt(() -> reader.getRawImageType(0)));
            }
            BufferedImage image = attempt(() -> reader.read(0, options));
            if (warnings.stream().anyMatch(CUT_OFF.asPredicate())) {
                throw new IOException("it is damaged: it ends too soon");
            }
            RgbaImage pixels = RgbaConversion.toPixels(image, ExifOrientation.of(file, format), format.equals("psd"));
            return !image.getColorModel().hasAlpha() && MAY_HAVE_SPARE_CHANNEL.contains(format)
                    ? ExtraAlphaChannel.asAlpha(pixels, file)
                    : pixels;
        } catch (OutOfMemoryError e) {
            // The WebP reader throws this for any fault in the data.
            if (reader.getFormatName().equalsIgnoreCase("webp")) {
                throw new IOException("it is damaged, or animated", e);
            }
            throw e;
        } finally {
            reader.dispose();
        }
    }

    @Override
    public long decodedSize(byte[] file) {
        try {
            return decodedSize(readerFor(file));
        } catch (IOException _) {
            // Decoding fails in the same way, and says so.
            return 0;
        }
    }

    private static long decodedSize(ImageReader reader) throws IOException {
        return ImageDecoder.checkedSize(attempt(() -> reader.getWidth(0)), attempt(() -> reader.getHeight(0)));
    }

    private static ImageReader readerFor(byte[] file) throws IOException {
        ByteArrayImageInputStream in =
                new ByteArrayImageInputStream(file.length < MIN_BYTES ? Arrays.copyOf(file, MIN_BYTES) : file);
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!attempt(readers::hasNext)) {
            throw new IOException("it is not a PNG, JPEG, TGA, BMP, GIF, PSD, WebP or TIFF image, or it is damaged");
        }
        ImageReader reader = readers.next();
        reader.setInput(in, false, true);
        return reader;
    }

    /** A reader may throw any exception for a damaged file, and its messages are not for users. */
    private static <T> T attempt(Callable<T> read) throws IOException {
        try {
            return read.call();
        } catch (Exception e) {
            if (e.getCause() instanceof OutOfMemoryError noMemory) {
                throw noMemory;
            }
            boolean isCutOff = e instanceof EOFException || e.getCause() instanceof EOFException;
            throw new IOException(
                    isCutOff
                            ? "it is damaged: it ends too soon"
                            : "it is damaged, or uses a feature that Mote cannot read",
                    e);
        } catch (LinkageError e) {
            throw new IOException("the image library could not be loaded (" + e + ")", e);
        }
    }
}
