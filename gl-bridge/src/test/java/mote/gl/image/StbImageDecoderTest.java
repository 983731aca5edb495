package mote.gl.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.Configuration;

class StbImageDecoderTest {

    private static final Path PNG = Path.of("src/test/resources/mote/gl/image/interlaced.png");

    private final StbImageDecoder codec = new StbImageDecoder();

    @ParameterizedTest
    @CsvSource({
        "rgb.png, C86432, 3264C8, 0",
        "palette.png, C86432, 3264C8, 0",
        "16-bit.png, C86432, 3264C8, 0",
        "interlaced.png, C86432, 3264C8, 0",
        "grey.png, C8C8C8, 323232, 0",
        "packed.tga, C86432, 3264C8, 0",
        "bitmap.bmp, C86432, 3264C8, 0",
        "photo.jpg, C86432, 3264C8, 2",
        "progressive.jpg, C86432, 3264C8, 2"
    })
    void readsEachKindOfFileUprightAndOpaque(String name, String top, String bottom, int loss) throws IOException {
        try (InputStream in = getClass().getResourceAsStream(name)) {
            RgbaImage pixels = codec.decode(in.readAllBytes());

            for (int channel = 0; channel < 4; channel++) {
                assertThat(pixels.channel(3, 0, channel))
                        .isCloseTo(HexFormat.of().parseHex(top + "FF")[channel] & 0xFF, within(loss));
                assertThat(pixels.channel(3, 15, channel))
                        .isCloseTo(HexFormat.of().parseHex(bottom + "FF")[channel] & 0xFF, within(loss));
            }
        }
    }

    @Test
    void aGamesFlipChangesNothingAndStaysTheGames() throws IOException {
        byte[] file = Files.readAllBytes(PNG);
        RgbaImage upright = codec.decode(file);
        STBImage.stbi_set_flip_vertically_on_load(true);
        try {
            assertThat(codec.decode(file)).isEqualTo(upright);
            assertThat(firstRedForAGame()).isEqualTo(0x32);
        } finally {
            STBImage.stbi_set_flip_vertically_on_load(false);
        }
        assertThat(firstRedForAGame()).isEqualTo(0xC8);
    }

    private static int firstRedForAGame() {
        ByteBuffer pixels = STBImage.stbi_load(PNG.toString(), new int[1], new int[1], new int[1], 4);
        int red = pixels.get(0) & 0xFF;
        STBImage.stbi_image_free(pixels);
        return red;
    }

    /** Xcode stores premultiplied BGRA, which stb converts only if two more of its switches are on. */
    @Test
    void readsAPngThatXcodeHasConverted() throws IOException {
        byte[] file = HexFormat.of()
                .parseHex("89504E470D0A1A0A" + "000000044367424950002002" + "00000000"
                        + "0000000D4948445200000001000000010806000000" + "00000000"
                        + "0000000A49444154" + "010500FAFF" + "00000A2833" + "00000000" + "0000000049454E4400000000");

        assertThat(codec.decode(file).bytes())
                .isEqualTo(ByteBuffer.wrap(HexFormat.of().parseHex("C8320033")));
    }

    @Test
    void leavesLwjglsDiagnosticsAlone() throws IOException {
        codec.decode(Files.readAllBytes(PNG));

        assertThat(Configuration.DEBUG_STREAM.get()).isNull();
    }

    @Test
    void readsABottomUpGreyTgaTopRowFirst() throws IOException {
        RgbaImage pixels = codec.decode(new byte[] {0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 8, 0, 10, 20});
        assertThat(pixels).isEqualTo(new RgbaImage(1, 2, 1, new byte[] {20, 20, 20, -1, 10, 10, 10, -1}));
        assertThat(pixels.sourceChannels()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"20000, 1", "16000, 16000"})
    void refusesAnAbsurdSizeFromTheHeaderAlone(int width, int height) throws IOException {
        byte[] png = Files.readAllBytes(PNG);
        ByteBuffer.wrap(png).putInt(16, width).putInt(20, height);
        assertThatThrownBy(() -> codec.decode(png))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(width + "x" + height);
    }

    @ParameterizedTest
    @CsvSource({"0, empty", "5, not a PNG", "45, damaged"})
    void explainsATruncatedFile(int length, String cause) throws IOException {
        byte[] png = Arrays.copyOf(Files.readAllBytes(PNG), length);
        assertThatThrownBy(() -> codec.decode(png))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }
}
