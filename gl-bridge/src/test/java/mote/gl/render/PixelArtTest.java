package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.model.asset.RgbaImage;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

/** Each pixel of the art is a metre, and so ten of the picture's. */
class PixelArtTest extends OneParticleTest {
    private RgbaImage drawAs(String pixelArt) {
        root = "plane: {pixelsPerMetre: 1, pixelArt: {" + pixelArt + "}},";
        viewpoint = Viewpoint.facing(Vec3.ZERO, 10);
        RgbaImage picture = draw();
        IntStream.range(0, 10_000)
                .forEach(i -> assertThat(picture.channel(i % 100, i / 100, 0))
                        .isEqualTo(picture.channel(i % 100 / 10 * 10, i / 1000 * 10, 0)));
        return picture;
    }

    private static String rows(RgbaImage picture, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(row -> IntStream.range(from, to)
                        .mapToObj(column -> picture.channel(10 * column, 10 * row, 0) > 0 ? "#" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }

    @Test
    void aSpriteSnapsToTheGridWithEveryTexelWhole() {
        images = List.of(image(3, -1, 0, -1, 0, -1, 0, -1, -1, 0));
        spawner = "scale: [3.2, 2.9, 1]; position: [0.3, -0.4, 0]; rotation: [0, 0, 10]";

        assertThat(rows(drawAs(""), 3, 8)).isEqualTo("..... .#.#. ..#.. .##.. .....");
    }

    @Test
    void aTurnedSpriteIsStillMadeOfUprightPixels() {
        spawner = "scale: [7, 1, 1]; position: [0.5, 0.5, 0]; rotation: [0, 0, 40]";

        assertThat(rows(drawAs(""), 2, 8)).isEqualTo(".....# ....#. ...#.. ..#... .#.... ......");
    }

    @Test
    void opacityIsHardOrDithered() {
        spawner = "scale: [4, 4, 1]; color: [1, 1, 1, 0.55]";
        assertLight(drawAs(""), 50, 50, 1, 1, 1);
        assertLight(drawAs("alpha: 'Smooth'"), 50, 50, 0.55, 0.55, 0.55);

        spawner = "scale: [4, 4, 1]; color: [1, 1, 1, 0.25]";
        assertLight(drawAs(""), 50, 50, 0, 0, 0);
        assertThat(rows(drawAs("alpha: 'Dithered'"), 3, 7)).isEqualTo(".... #.#. .... #.#.");
    }

    @Test
    void eachPixelTakesTheNearestColourOfThePalette() {
        material = graph("1.U>2.first, 2.XYZ>0.color", "Uv", "Combine");
        RgbaImage picture = drawAs("palette: [[0.1, 0, 0.02], [0, 1, 0], [0.9, 0.01, 0]]");

        assertLight(picture, 15, 50, 0.1, 0, 0.02);
        assertLight(picture, 35, 50, 0.1, 0, 0.02);
        assertLight(picture, 65, 50, 0.9, 0.01, 0);
    }
}
