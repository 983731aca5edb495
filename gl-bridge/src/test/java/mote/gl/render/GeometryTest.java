package mote.gl.render;

import static org.assertj.core.api.Assertions.assertThat;

import mote.base.math.Vec2;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.BillboardFacing;
import mote.render.element.Element;
import mote.render.element.Primitive.Meshes;
import mote.render.element.RenderState;
import mote.render.element.SpriteStyle;
import mote.render.element.SpriteStyle.Grid;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeometryTest extends RendererTest {
    private static final RenderState UNTEXTURED = RenderState.plain(null);
    private static final Vec3 X = new Vec3(1, 0, 0);
    private static final Vec3 Y = new Vec3(0, 1, 0);
    private static final Vec2 CENTRED = new Vec2(0, 0);

    /** It faces +Z, and its vertices are yellow. */
    private static final TriangleMesh WEDGE = new TriangleMesh(new float[] {
        -1, -1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, -1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0
    });

    @Test
    void rollsCounterClockwiseAboutThePivot() {
        SpriteStyle byLeftEdge = new SpriteStyle(Grid.WHOLE, BillboardFacing.CAMERA, Y, 0, new Vec2(-0.5f, 0), false);
        sprite(3, 1, RED).at(1, 0, 0).roll(90).draw(UNTEXTURED, byLeftEdge);
        assertThat(bounds(render())).containsExactly(55, 20, 65, 50);
    }

    @ParameterizedTest
    @CsvSource({"-2, 2, false, 0", "-2, -2, false, 255", "-2, 2, true, 255"})
    void aMirroredBillboardShowsOnlyIfTwoSided(float width, float height, boolean twoSided, int red) {
        sprite(width, height, RED)
                .draw(UNTEXTURED, new SpriteStyle(Grid.WHOLE, BillboardFacing.CAMERA, Y, 0, CENTRED, twoSided));
        assertBytes(render(), 50, 50, red, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"8, 0, 20, 45", "0, 0, 45, 40", "0, 8, 45, 40"})
    void stretchesAlongTravelAcrossTheLineOfSight(float across, float towardsCamera, int left, int top) {
        sprite(1, 2, RED)
                .velocity(across, 0, towardsCamera)
                .draw(UNTEXTURED, new SpriteStyle(Grid.WHOLE, BillboardFacing.VELOCITY, Y, 0.5f, CENTRED, false));
        assertThat(bounds(render())).containsExactly(left, top, 100 - left, 100 - top);
    }

    @Test
    void liesAlongAnAxisAndRotatesAboutItToTheCamera() {
        sprite(1, 4, RED).draw(UNTEXTURED, new SpriteStyle(Grid.WHOLE, BillboardFacing.AXIS, X, 0, CENTRED, false));
        assertThat(bounds(render())).containsExactly(30, 45, 70, 55);
        assertThat(bounds(fromAbove())).containsExactly(30, 45, 70, 55);
    }

    @Test
    void liesFlatAcrossAnAxis() {
        sprite(1, 4, RED)
                .roll(90)
                .draw(UNTEXTURED, new SpriteStyle(Grid.WHOLE, BillboardFacing.FLAT, Y, 0, new Vec2(0, -0.5f), false));
        assertThat(bounds(fromAbove())).containsExactly(10, 45, 50, 55);
        assertLight(render(), 30, 50, 0, 0, 0);
    }

    @Test
    void aMeshIsScaledRotatedAndMovedAndTintsItsVertices() {
        float half = (float) Math.sqrt(0.5);
        mesh(false, 1, 0, 0, 3, 1, 1, 0, 0, half, half, 0.5f, 1, 1, 1);
        assertThat(bounds(render())).containsExactly(new int[] {50, 21, 70, 79});
        assertLight(render(), 60, 50, 0.5, 1, 0);
    }

    @Test
    void theBackOfAMeshIsNotDrawn() {
        mesh(false, 0, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 1, 1, 1);
        assertLight(render(), 50, 50, 0, 0, 0);
    }

    @Test
    void aLitMeshIsBrighterFacingUp() {
        float half = (float) Math.sqrt(0.5);
        mesh(true, 0, 0, 0, 2, 3, 1, 0, 0, 0, 1, 1, 1, 1, 1);
        assertLight(render(), 50, 50, 0.5, 0.5, 0);
        mesh(true, 0, 0, 0, 2, 3, 1, -half, 0, 0, half, 1, 1, 1, 1);
        assertLight(fromAbove(), 50, 50, 0.9, 0.9, 0);
    }

    /** Takes its position, scale, rotation and colour. */
    private void mesh(boolean lit, float... values) {
        float[] element = new float[Element.STRIDE];
        System.arraycopy(values, 0, element, Element.POSITION, 3);
        System.arraycopy(values, 3, element, Element.SIZE, 3);
        System.arraycopy(values, 6, element, Element.DIRECTION, 4);
        System.arraycopy(values, 10, element, Element.COLOR, 4);
        list.begin(new Meshes(UNTEXTURED, WEDGE, lit));
        list.add(element);
    }

    private RgbaImage fromAbove() {
        return renderer.renderImage(
                list,
                new FrameSettings(100, 100, 0, new Viewpoint(Y.times(5), Vec3.ZERO, 90), PLAIN, ViewBackground.BLACK));
    }
}
