package mote.interop.confetti.order;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mote.model.project.BlendMode;
import mote.model.project.Emitter;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The unit of draw ordering: all of an emitter's particles, or a single opaque mesh that stands still. */
final class DrawOrderItem {
    private static final int MANY_PARTICLES = 16;

    final int emitterId;
    final Emitter emitter;

    /** Whether Confetti must draw it as a mesh. */
    boolean isMesh;

    /** By the step at which they were sampled. */
    private final Map<Long, List<ScreenPatch>> patches = new LinkedHashMap<>();

    private final Vector3f positionSum = new Vector3f();
    private int particles;
    private double area;

    /** The areas where one item should be seen over another, and where under it. */
    record Overlap(double over, double under) {
        Overlap reversed() {
            return new Overlap(under, over);
        }

        double total() {
            return over + under;
        }
    }

    DrawOrderItem(int emitterId, Emitter emitter) {
        this.emitterId = emitterId;
        this.emitter = emitter;
    }

    /** The position is the centre of one particle, relative to the camera. */
    void add(long step, Vector3fc place, List<ScreenPatch> recorded) {
        for (ScreenPatch patch : recorded) {
            if (patch.area() > 0 && Double.isFinite(patch.area())) {
                patches.computeIfAbsent(step, _ -> new ArrayList<>()).add(patch);
                area += patch.area();
            }
        }
        if (place.isFinite()) {
            positionSum.add(place);
            particles++;
        }
    }

    boolean isOpaque() {
        return emitter.shading().blend() == BlendMode.OPAQUE;
    }

    /** Whether it has so many particles that nobody could say which of them something should be behind. */
    boolean hasManyParticles() {
        return particles > MANY_PARTICLES * patches.size();
    }

    /** Summed over all the sampled steps. */
    double area() {
        return area;
    }

    /** Relative to the camera. */
    Vector3f centre() {
        return positionSum.div(Math.max(particles, 1), new Vector3f());
    }

    /** Where it is in front of another, and where behind. It is measured at the middles of the smaller patches. */
    Overlap depthAgainst(DrawOrderItem other) {
        return area / count() <= other.area / other.count()
                ? measure(other)
                : other.measure(this).reversed();
    }

    private int count() {
        return patches.values().stream().mapToInt(List::size).sum();
    }

    private Overlap measure(DrawOrderItem other) {
        double over = 0;
        double under = 0;
        for (Map.Entry<Long, List<ScreenPatch>> step : patches.entrySet()) {
            List<ScreenPatch> others = other.patches.getOrDefault(step.getKey(), List.of());
            for (ScreenPatch own : step.getValue()) {
                float behind = 0;
                float before = 0;
                for (ScreenPatch patch : others) {
                    float crossing = patch.crossing(own.centre());
                    float opacity = patch.opacityAt(own.centre(), crossing);
                    behind += crossing > 1 ? opacity : 0;
                    before += crossing > 1 ? 0 : opacity;
                }
                // What is hidden anyway loses nothing by what else lies under it.
                double covered = Math.min(before, 1);
                over += own.area() * Math.min(behind, 1) * (other.isOpaque() ? 1 - covered : 1);
                under += own.area() * covered;
            }
        }
        return new Overlap(over, under);
    }
}
