package mote.gl.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import mote.asset.Pixels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StbCodecTest {
    private static final Pixels TWO_ROWS = new Pixels(1, 2, 4, new byte[] {1, 2, 3, 4, -1, -2, -3, 0});

    private final StbCodec codec = new StbCodec();

    @Test
    void readsWhatItWrote() throws IOException {
        assertThat(codec.decode(codec.encodePng(TWO_ROWS))).isEqualTo(TWO_ROWS);
    }

    @Test
    void readsABottomUpGreyTgaTopRowFirst() throws IOException {
        Pixels pixels = codec.decode(new byte[] {0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 8, 0, 10, 20});
        assertThat(pixels).isEqualTo(new Pixels(1, 2, 1, new byte[] {20, 20, 20, -1, 10, 10, 10, -1}));
        assertThat(pixels.sourceChannels()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"20000, 1", "16000, 16000"})
    void refusesAnAbsurdSizeFromTheHeaderAlone(int width, int height) throws IOException {
        byte[] png = codec.encodePng(TWO_ROWS);
        ByteBuffer.wrap(png).putInt(16, width).putInt(20, height);
        assertThatThrownBy(() -> codec.decode(png))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(width + "x" + height);
    }

    @ParameterizedTest
    @CsvSource({"0, empty", "5, not a PNG", "45, damaged"})
    void explainsATruncatedFile(int length, String cause) throws IOException {
        byte[] png = Arrays.copyOf(codec.encodePng(TWO_ROWS), length);
        assertThatThrownBy(() -> codec.decode(png))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }
}
