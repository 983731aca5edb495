package mote.model.project;

import java.util.List;
import java.util.stream.IntStream;
import mote.kernel.outline.OutlineShapes;
import mote.spi.Outline;
import mote.spi.Vec3;

/**
 * Draws a {@link ParametricShape}, and the handles that the shape asks for, as part of its mesh's outline.
 *
 * @param aspect the particle's height divided by its width
 */
public record ParametricShapeOutline(Outline outline, ParametricShape shape, double aspect) {
    private static final int PROFILE_SEGMENTS = 8;
    private static final String PATH = "form/";

    void draw() {
        List<Vec3> profile = IntStream.rangeClosed(0, PROFILE_SEGMENTS)
                .mapToObj(i -> profile((float) i / PROFILE_SEGMENTS))
                .toList();
        List.of(profile.getFirst(), profile.getLast()).forEach(rim -> outline.circle(rim.x(), rim.y(), shape.arc()));
        OutlineShapes.ribs(profile, shape.arc(), outline::line);
        shape.addHandles(this);
    }

    void radius(String property, float radius) {
        radiusAt(property, radius, 0);
    }

    void topRadius(float radius) {
        radiusAt("topRadius", radius, profile(1).y());
    }

    void height() {
        outline.lengthHandle(PATH + "height", OutlineShapes.Y.times(profile(1).y()), OutlineShapes.Y, 1 / aspect);
    }

    void arc() {
        outline.arcHandle(PATH + "arc", Math.max(profile(0).x(), profile(1).x()));
    }

    private void radiusAt(String property, float radius, float height) {
        double arc = OutlineShapes.clampArc(shape.arc());
        for (double angle : new double[] {arc / 4, 3 * arc / 4}) {
            outline.lengthHandle(
                    PATH + property, OutlineShapes.around(angle, radius, height), OutlineShapes.around(angle, 1, 0), 1);
        }
    }

    private Vec3 profile(float v) {
        return OutlineShapes.point(shape.profile(v).x(), shape.profile(v).y() * aspect, 0);
    }
}
