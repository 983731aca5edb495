package mote.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjModelsTest {
    @Test
    void aQuadBecomesTwoFlatTrianglesThatKeepTheirColors() throws IOException {
        Triangles quad =
                decode("v 0 0 0 1 0.5 0\r\nv 1 0 0 \\\n 0 0.25 1\n# v 9 9 9\nvt 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 -1\n");

        assertThat(quad.vertexCount()).isEqualTo(6);
        assertThat(quad.get(0, Triangles.NORMAL + 2)).isEqualTo(1);
        assertThat(IntStream.range(0, 3).mapToObj(vertex -> quad.get(vertex, Triangles.COLOR + 1)))
                .containsExactly(0.5f, 0.25f, 1f);
    }

    @ParameterizedTest
    @CsvSource({"v 0 0 0, no faces", "f 1 2 3, not a valid OBJ"})
    void anUnusableFileSaysWhy(String text, String words) {
        assertThatThrownBy(() -> decode(text)).isInstanceOf(IOException.class).hasMessageContaining(words);
    }

    private static Triangles decode(String text) throws IOException {
        return ObjModels.decode(text.getBytes(StandardCharsets.UTF_8));
    }
}
