package mote.model.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjDecoderTest {
    @Test
    void aQuadBecomesTwoFlatTrianglesThatKeepTheirColors() throws IOException {
        TriangleMesh quad =
                decode("v 0 0 0 1 0.5 0\r\nv 1 0 0 \\\n 0 0.25 1\n# v 9 9 9\nvt 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 -1\n");

        assertThat(quad.vertexCount()).isEqualTo(6);
        assertThat(quad.get(0, TriangleMesh.NORMAL + 2)).isEqualTo(1);
        assertThat(IntStream.range(0, 3).mapToObj(vertex -> quad.get(vertex, TriangleMesh.COLOR + 1)))
                .containsExactly(0.5f, 0.25f, 1f);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3",
                "mtllib gone.mtl\no Stone\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl Granite\ns off\nf -3 -2 -1\n",
                "v 0,0 0 0\nv 1,0 0 0\nv 0 \\\n 1 0\nf\t1\t2\t3",
                "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn nan -nan(ind) NaN\nf 1//1 2//1 3//1",
                "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn -1.#IND00 -1.#IND00 -1.#IND00\nf 1//1 2//1 3//7",
                "v\t0 0 0\r\nv  1 0 0\r\nv 0 1 0 # top\r\nvn 0 0 1\r\nf 1//1 2//1 3//1\r\nl 1 2\r\n"
            })
    void whatModellersAddChangesNothing(String text) throws IOException {
        assertThat(decode(text)).isEqualTo(decode("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    }

    @Test
    void eachCornerHasTheUvAndNormalThatItNames() throws IOException {
        TriangleMesh model =
                decode("v 0 0 0 1\nv 1 0 0\nv 0 1 0\nvt 0.25 0.5 0\nvt 0.75\nvn 2 0 0\nf 1/-2/-1 2/2 3//1\nvt 1 1");

        assertThat(IntStream.range(0, 3)
                        .mapToObj(vertex -> List.of(
                                model.get(vertex, TriangleMesh.UV),
                                model.get(vertex, TriangleMesh.UV + 1),
                                model.get(vertex, TriangleMesh.NORMAL))))
                .containsExactly(List.of(0.25f, 0.5f, 1f), List.of(0.75f, 0f, 0f), List.of(0f, 0f, 1f));
    }

    @Test
    void aPolygonIsAFanUpToItsLimit() throws IOException {
        assertThat(decode("v 0 0 0\nf" + " 1".repeat(10_000)).vertexCount()).isEqualTo(3 * 9998);
        assertThatThrownBy(() -> decode("v 0 0 0\nf" + " 1".repeat(10_001)))
                .hasMessageContaining("more than 10,000 corners");
    }

    /** Random stars, which are simple polygons with many concave corners, wound either way and lying in any plane. */
    @Test
    void trianglesCoverAConcavePolygonExactly() throws IOException {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            int corners = 4 + random.nextInt(30);
            int axis = trial % 3;
            int turn = trial % 2 == 0 ? 1 : -1;
            double[] radii = random.doubles(corners, 0.1, 1).toArray();
            StringBuilder text = new StringBuilder();
            StringBuilder face = new StringBuilder("f");
            double area = 0;
            for (int i = 0; i < corners; i++) {
                double[] point = new double[3];
                point[(axis + 1) % 3] = radii[i] * Math.cos(turn * 2 * Math.PI * i / corners);
                point[(axis + 2) % 3] = radii[i] * Math.sin(turn * 2 * Math.PI * i / corners);
                text.append("v " + point[0] + " " + point[1] + " " + point[2] + "\n");
                face.append(" ").append(i + 1);
                area += radii[i] * radii[(i + 1) % corners] * Math.sin(2 * Math.PI / corners) / 2;
            }

            TriangleMesh model = decode(text.append(face).toString());

            double covered = 0;
            for (int first = 0; first < model.vertexCount(); first += 3) {
                covered += edge(model, first, 1).cross(edge(model, first, 2)).length() / 2;
                assertThat(model.get(first, TriangleMesh.NORMAL + axis)).isCloseTo(turn, within(1e-5f));
            }
            assertThat(covered).isCloseTo(area, within(1e-5));
        }
    }

    private static Vec3 edge(TriangleMesh model, int first, int corner) {
        return new Vec3(
                model.get(first + corner, 0) - model.get(first, 0),
                model.get(first + corner, 1) - model.get(first, 1),
                model.get(first + corner, 2) - model.get(first, 2));
    }

    @Test
    void tooManyTrianglesAreRefused() {
        assertThatThrownBy(() -> decode(("f" + " 1".repeat(1002) + "\n").repeat(501)))
                .hasMessageContaining("more than 500,000 triangles");
    }

    @ParameterizedTest
    @CsvSource({
        "v 0 0 0, no faces",
        "v 0 0 0|# a comment|f 1 2 3, line 3 names a vertex",
        "v 0 0 0|v 1 zero 0, line 2 is not valid OBJ",
        "v 0 0, line 1 is not valid OBJ",
        "v 0 0 0|f 1 one 1, line 2 is not valid OBJ"
    })
    void anUnusableFileSaysWhy(String text, String words) {
        assertThatThrownBy(() -> decode(text.replace('|', '\n')))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(words);
    }

    private static TriangleMesh decode(String text) throws IOException {
        return ObjDecoder.decode(text.getBytes(StandardCharsets.UTF_8));
    }
}
