package mote.editor.viewport.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import mote.spi.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OrbitCameraTest {
    private static final double WIDTH = 800;
    private static final double HEIGHT = 500;
    private static final OrbitCamera START = new OrbitCamera(new Vec3(1, 2, 3), 40, 25, 12, 45);

    @Test
    void panningKeepsTheGrabbedPointUnderThePointer() {
        Vec3 grabbed = projectionOf(START).atDepthOf(START.target(), 200, 100);
        OrbitCamera panned = new CameraDrag(CameraDrag.Kind.PAN, START, 200, 100, HEIGHT).at(530, 340);

        ScreenProjection.ScreenPoint point =
                projectionOf(panned).toScreen(grabbed).orElseThrow();
        assertThat(point.x()).isCloseTo(530, within(0.1));
        assertThat(point.y()).isCloseTo(340, within(0.1));
    }

    @ParameterizedTest
    @EnumSource
    void aDragThatHasNotMovedChangesNothing(CameraDrag.Kind kind) {
        assertThat(new CameraDrag(kind, START, 10, 20, HEIGHT).at(10, 20)).isEqualTo(START);
    }

    @Test
    void orbitingStopsShortOfFlippingOverTheTop() {
        OrbitCamera above = new CameraDrag(CameraDrag.Kind.ORBIT, START, 0, 0, HEIGHT).at(0, 5000);

        assertThat(above.viewpoint().position().y()).isCloseTo(14, within(0.01f));
        assertThat(projectionOf(above).matrix().isFinite()).isTrue();
    }

    @Test
    void framingShowsEveryCornerAndWastesLittleRoom() {
        Vec3 min = new Vec3(-30, 0, -2);
        Vec3 max = new Vec3(10, 5, 2);
        ScreenProjection framed = projectionOf(START.framing(min, max, (float) (WIDTH / HEIGHT)));

        double extent = 0;
        for (int corner = 0; corner < 8; corner++) {
            ScreenProjection.ScreenPoint point = framed.toScreen(new Vec3(
                            ((corner & 1) == 0 ? min : max).x(),
                            ((corner & 2) == 0 ? min : max).y(),
                            ((corner & 4) == 0 ? min : max).z()))
                    .orElseThrow();
            extent = Math.max(
                    extent, Math.max(Math.abs(2 * point.x() / WIDTH - 1), Math.abs(2 * point.y() / HEIGHT - 1)));
        }
        assertThat(extent).isBetween(0.75, 0.95);
    }

    @Test
    void whatIsBehindTheCameraIsNowhereOnScreen() {
        assertThat(projectionOf(OrbitCamera.HOME).toScreen(new Vec3(0, 1, 50))).isEmpty();
    }

    @Test
    void inAnOrthographicViewDepthChangesNothingAndAPixelLeadsBackToItsPoint() {
        ScreenProjection flat =
                new ScreenProjection(START.facing(0, 0).viewpoint().toOrthographic(), WIDTH, HEIGHT);
        ScreenProjection.ScreenPoint near = flat.toScreen(new Vec3(2, 3, 9)).orElseThrow();

        assertThat(flat.toScreen(new Vec3(2, 3, -20)).orElseThrow().x()).isCloseTo(near.x(), within(0.01));
        assertThat(flat.atDepthOf(Vec3.ZERO, near.x(), near.y()).y()).isCloseTo(3, within(1e-3f));
    }

    private static ScreenProjection projectionOf(OrbitCamera orbit) {
        return new ScreenProjection(orbit.viewpoint(), WIDTH, HEIGHT);
    }
}
