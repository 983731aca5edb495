package mote.interop.framing;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import mote.model.asset.TriangleMesh;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.spi.Vec3;

/** The box that drawn particles mostly stay in, over some frames. */
public final class SampledBounds {
    private static final int POINTS_PER_FRAME = 200;

    /** The fraction of points left out at each end of each axis, so that a few outliers do not enlarge the box. */
    private static final double OUTLIER_FRACTION = 0.02;

    private final List<Vec3> points = new ArrayList<>();
    private final DoubleSummaryStatistics sizes = new DoubleSummaryStatistics();
    private final Map<TriangleMesh, Float> radii = new HashMap<>();

    public void add(ElementList frame) {
        float[] floats = frame.array();
        int skip = Math.max(1, frame.size() / Element.STRIDE / POINTS_PER_FRAME);
        for (ElementList.Run run : frame.runs()) {
            float reach = switch (run.primitive()) {
                case Primitive.Sprites _ -> 0.5f;
                case Primitive.Meshes meshes -> radii.computeIfAbsent(meshes.model(), SampledBounds::reachOf);
                default -> 0;
            };
            for (int element = 0; element < run.count(); element += skip) {
                int at = run.first() + element * Element.STRIDE;
                float radius =
                        reach * Math.max(Math.abs(floats[at + Element.SIZE]), Math.abs(floats[at + Element.SIZE + 1]));
                sizes.accept(2 * radius);
                points.add(new Vec3(floats[at] - radius, floats[at + 1] - radius, floats[at + 2] - radius));
                points.add(new Vec3(floats[at] + radius, floats[at + 1] + radius, floats[at + 2] + radius));
            }
        }
    }

    /** Returns the mean size of the sprites and meshes, in metres. */
    public double meanSize() {
        return sizes.getAverage();
    }

    /** Returns its least and its greatest corner, or nothing if no particle has been drawn. */
    public List<Vec3> corners() {
        return cornersAbove(Double.NEGATIVE_INFINITY);
    }

    /** As {@link #corners}, of what was drawn above a height in metres. */
    public List<Vec3> cornersAbove(double height) {
        List<Vec3> above = points.stream().filter(point -> point.y() >= height).toList();
        return above.isEmpty()
                ? List.of()
                : List.of(quantile(above, OUTLIER_FRACTION), quantile(above, 1 - OUTLIER_FRACTION));
    }

    /** Returns the point that a fraction of some others lie below, on each axis separately. */
    public static Vec3 quantile(List<Vec3> points, double fraction) {
        int rank = (int) Math.round(fraction * (points.size() - 1));
        return new Vec3(ranked(points, Vec3::x, rank), ranked(points, Vec3::y, rank), ranked(points, Vec3::z, rank));
    }

    private static float ranked(List<Vec3> points, ToDoubleFunction<Vec3> axis, int rank) {
        return (float) points.stream().mapToDouble(axis).sorted().toArray()[rank];
    }

    /** Returns how far a model reaches from its origin along any one axis. */
    private static float reachOf(TriangleMesh model) {
        return (float) IntStream.range(0, 3 * model.vertexCount())
                .mapToDouble(at -> Math.abs(model.get(at / 3, at % 3)))
                .max()
                .orElse(0);
    }
}
