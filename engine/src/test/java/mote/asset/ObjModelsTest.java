package mote.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    @ValueSource(
            strings = {
                "\uFEFFv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3",
                "mtllib gone.mtl\no Stone\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Granite\ns off\nf -3 -2 -1\n",
                "v\t0 0 0\r\nv  1 0 0\r\nv 0 1 0 # top\r\nvn 0 0 1\r\nf 1//1 2//1 3//1\r\nl 1 2\r\n"
            })
    void whatModellersAddChangesNothing(String text) throws IOException {
        assertThat(decode(text)).isEqualTo(decode("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    }

    @Test
    void aPolygonIsAFanUpToItsLimit() throws IOException {
        assertThat(decode("v 0 0 0\nf" + " 1".repeat(10_000)).vertexCount()).isEqualTo(3 * 9998);
        assertThatThrownBy(() -> decode("v 0 0 0\nf" + " 1".repeat(10_001)))
                .hasMessageContaining("more than 10,000 corners");
    }

    @Test
    void tooManyTrianglesAreRefused() {
        assertThatThrownBy(() -> decode(("f" + " 1".repeat(1002) + "\n").repeat(501)))
                .hasMessageContaining("more than 500,000 triangles");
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
