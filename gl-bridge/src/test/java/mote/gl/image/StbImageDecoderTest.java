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
