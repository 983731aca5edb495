package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.stream.Stream;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.render.element.RenderState;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

class OrthographicTest extends RendererTest {
    @Test
    void sizeDoesNotDependOnDistanceEvenBehindTheCamera() {
        for (float z : new float[] {-40, 0, 9}) {
            list.clear();
            sprite(2, 4, RED).at(2, 0, z).draw();
            assertThat(bounds(render(FRONT, false))).containsExactly(60, 30, 80, 70);
        }
    }

    @Test
    void softSpritesFadeOverTheSameMetresAsInPerspective() {
        sprite(4, 9, grey(0)).at(-2, 0, -0.5f).draw(renderState(null, BlendMode.OPAQUE));
        sprite(9, 9, RED).draw(new RenderState(null, BlendMode.ADDITIVE, true, 2, 0));

        assertLight(render(FRONT, false), 30, 50, 0.25, 0, 0);
    }

    @Test
    void aLevelViewHasAnUprightGridInTheColorsOfItsAxes() {
        RgbaImage front = render(FRONT, true);
        RgbaImage side = render(new Viewpoint(new Vec3(5, 0, 0), Vec3.ZERO, 90), true);

        assertThat(strongestChannel(front, 75, 50)).isEqualTo(0);
        assertThat(strongestChannel(front, 50, 25)).isEqualTo(1);
        assertThat(strongestChannel(side, 75, 50)).isEqualTo(2);
    }

    private static int strongestChannel(RgbaImage image, int x, int y) {
        assertThat(image.channel(x, y, 0) + image.channel(x, y, 1) + image.channel(x, y, 2))
                .isPositive();
        return Stream.of(0, 1, 2)
                .max(Comparator.comparingInt(channel -> image.channel(x, y, channel)))
                .orElseThrow();
    }

    private RgbaImage render(Viewpoint viewpoint, boolean grid) {
        return renderer.renderImage(
                list,
                new FrameSettings(100, 100, 0, viewpoint.toOrthographic(), PLAIN, new ViewBackground(grey(0), grid)));
    }
}
