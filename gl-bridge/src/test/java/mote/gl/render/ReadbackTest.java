package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import mote.gl.device.Readback;
import mote.spi.Rgba;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReadbackTest extends RendererTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 5, 37, 100})
    void pixelBuffersGiveTheSameBytesAsReadingDirectly(int height) {
        sprite(9, 30, new Rgba(1, 0.3f, 0.1f, 0.8f)).roll(40).draw();
        renderer.draw(list, new FrameSettings(51, height, 1, FRONT, PLAIN, ViewBackground.BLACK));
        List<ByteBuffer> images = Stream.of(false, true)
                .map(buffered -> {
                    ByteBuffer bgra =
                            ByteBuffer.allocateDirect(8 + 4 * 51 * height).position(8);
                    try (Readback readback = new Readback(buffered)) {
                        readback.read(51, height, bgra);
                    }
                    return bgra;
                })
                .toList();

        assertThat(images.getLast()).isEqualTo(images.getFirst()).isNotEqualTo(ByteBuffer.allocate(4 * 51 * height));
    }
}
