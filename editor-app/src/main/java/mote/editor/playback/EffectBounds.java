package mote.editor.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import mote.render.build.ElementListBuilder;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.spi.Vec3;

/** The box that the stage's character and an effect's particles mostly stay in, found by playing its first seconds. */
public record EffectBounds(Vec3 min, Vec3 max) {
    private static final double SECONDS = 8;
    private static final int STEPS_PER_SAMPLE = 6;
    private static final int POINTS_PER_SAMPLE = 200;

    /** In particle steps. Limiting work rather than time means that an effect is always framed the same. */
    private static final long MAX_WORK = 25_000_000;

    /** The fraction of points left out at each end of each axis, so that a few outliers do not enlarge the box. */
    private static final double OUTLIER_FRACTION = 0.02;

    /** Empty if there is no character, and the chosen emitters show nothing. It may take a second. */
    public static Optional<EffectBounds> of(DesiredSimulationState target, IntPredicate emitters) {
        PreviewInstance preview = PreviewInstance.inBackground(target, GpuCapabilities.NONE);
        Simulation simulation = preview.simulation();
        ElementListBuilder builder = new ElementListBuilder(simulation);
        ElementList list = new ElementList();
        List<Vec3> points = new ArrayList<>();
        List<Vec3> outline = new ArrayList<>(preview.player().stageAt(0).characterOutline());
        long work = 0;
        for (int step = 0; preview.time() < SECONDS && work < MAX_WORK && !simulation.isFinished(); step++) {
            preview.step();
            work += simulation.particleCount();
            if (step % STEPS_PER_SAMPLE == 0) {
                builder.fill(list, Viewpoint.CONFETTI, emitters);
                list.runs().forEach(run -> sample(list, run, points));
            }
        }
        if (!points.isEmpty()) {
            outline.add(quantile(points, OUTLIER_FRACTION));
            outline.add(quantile(points, 1 - OUTLIER_FRACTION));
        }
        return outline.isEmpty()
                ? Optional.empty()
                : Optional.of(new EffectBounds(quantile(outline, 0), quantile(outline, 1)));
    }

    private static void sample(ElementList list, ElementList.Run run, List<Vec3> points) {
        float[] floats = list.array();
        int stride = Element.STRIDE;
        int skip = Math.max(1, list.size() / stride / POINTS_PER_SAMPLE);
        for (int element = 0; element < run.count(); element += skip) {
            int at = run.first() + element * stride;
            float radius = run.primitive() instanceof Primitive.Sprites ? Math.abs(floats[at + Element.SIZE]) / 2 : 0;
            points.add(new Vec3(floats[at] - radius, floats[at + 1] - radius, floats[at + 2] - radius));
            points.add(new Vec3(floats[at] + radius, floats[at + 1] + radius, floats[at + 2] + radius));
        }
    }

    private static Vec3 quantile(List<Vec3> points, double fraction) {
        int rank = (int) Math.round(fraction * (points.size() - 1));
        return new Vec3(ranked(points, Vec3::x, rank), ranked(points, Vec3::y, rank), ranked(points, Vec3::z, rank));
    }

    private static float ranked(List<Vec3> points, ToDoubleFunction<Vec3> axis, int rank) {
        return (float) points.stream().mapToDouble(axis).sorted().toArray()[rank];
    }
}
