package mote.interop.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import mote.gl.image.StbImageDecoder;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageIoDecoderTest {
    private static final Path OWN = Path.of("src/test/resources/mote/interop/image");
    private static final Path GAMES = Path.of("../gl-bridge/src/test/resources/mote/gl/image");

    private final ImageIoDecoder codec = new ImageIoDecoder();

    @ParameterizedTest
    @ValueSource(
            strings = {"rgb.png", "palette.png", "16-bit.png", "interlaced.png", "grey.png", "packed.tga", "bitmap.bmp"
            })
    void readsTheSamePixelsAsAGame(String name) throws IOException {
        byte[] file = Files.readAllBytes(GAMES.resolve(name));

        assertThat(codec.decode(file)).isEqualTo(new StbImageDecoder().decode(file));
    }

    @ParameterizedTest
    @CsvSource({"lossless.webp, 0", "packed.tif, 0", "flat.psd, 0", "rle.bmp, 0", "cmyk.jpg, 2"})
    void readsWhatOnlyTheToolsDo(String name, int loss) throws IOException {
        RgbaImage pixels = codec.decode(Files.readAllBytes(OWN.resolve(name)));

        for (int channel = 0; channel < 4; channel++) {
            assertThat(pixels.channel(3, 0, channel))
                    .isCloseTo(List.of(200, 100, 50, 255).get(channel), within(loss));
            assertThat(pixels.channel(3, 15, channel))
                    .isCloseTo(List.of(50, 100, 200, 255).get(channel), within(loss));
        }
    }

    @Test
    void aFileThatIsCutOffAnywhereInItsPixelsIsRefusedInPlainWords() throws IOException {
        List<Path> files = new ArrayList<>();
        Stream.of("photo.jpg", "progressive.jpg", "packed.tga", "bitmap.bmp")
                .map(GAMES::resolve)
                .forEach(files::add);
        Stream.of("lossless.webp", "flat.psd", "rle.bmp").map(OWN::resolve).forEach(files::add);
        for (Path file : files) {
            byte[] whole = Files.readAllBytes(file);
            for (int length : new int[] {5, whole.length / 2, whole.length - 30}) {
                assertThatThrownBy(() -> codec.decode(Arrays.copyOf(whole, length)), "%s at %s", file, length)
                        .isInstanceOf(IOException.class)
                        .hasMessageContaining("damaged");
            }
        }
    }

    /** The stored image is red above and blue below, and 16 pixels high. */
    @ParameterizedTest
    @CsvSource({"1, top", "2, top", "3, bottom", "4, bottom", "5, left", "6, right", "7, right", "8, left"})
    void aCamerasOrientationIsApplied(int tag, String redSide) throws IOException {
        byte[] jpeg = Files.readAllBytes(GAMES.resolve("photo.jpg"));
        byte[] exif = HexFormat.of()
                .parseHex("FFE10022" + "457869660000" + "4D4D002A00000008" + "0001011200030000000100" + "0" + tag
                        + "0000" + "00000000");
        byte[] file = ByteBuffer.allocate(jpeg.length + exif.length)
                .put(jpeg, 0, 2)
                .put(exif)
                .put(jpeg, 2, jpeg.length - 2)
                .array();

        RgbaImage pixels = codec.decode(file);

        int right = pixels.width() - 1;
        int bottom = pixels.height() - 1;
        assertThat(List.of(
                        pixels.channel(right, 0, 0) > 125,
                        pixels.channel(0, bottom, 0) > 125,
                        pixels.channel(0, 0, 0) > 125))
                .isEqualTo(List.of(
                        redSide.matches("top|right"), redSide.matches("bottom|left"), redSide.matches("top|left")));
    }

    @ParameterizedTest
    @CsvSource({"85, 85", "0, 255"})
    void aSpareChannelIsAlphaUnlessItIsEmpty(int stored, int alpha) throws IOException {
        byte[] tga =
                HexFormat.of().parseHex("000002000000000000000000010001002000" + "3264C8" + "%02X".formatted(stored));
        byte[] psd = HexFormat.of()
                .parseHex("384250530001000000000000" + "0004000000010000000100080003" + "00".repeat(14) + "C86432"
                        + "%02X".formatted(stored));
        RgbaImage expected = new RgbaImage(1, 1, 4, new byte[] {(byte) 200, 100, 50, (byte) alpha});

        assertThat(codec.decode(tga)).isEqualTo(expected);
        assertThat(codec.decode(psd)).isEqualTo(expected);
    }

    @Test
    void anAbsurdSizeIsRefusedFromTheHeaderAlone() throws IOException {
        byte[] png = PngWriter.encode(RgbaImage.WHITE);
        ByteBuffer.wrap(png).putInt(16, 16000).putInt(20, 16000);

        assertThatThrownBy(() -> codec.decode(png)).hasMessageContaining("16000x16000");
    }
}
