package mote.interop.confetti;

import java.util.List;
import java.util.stream.IntStream;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.fit.HeadingFit;
import mote.model.project.BlendMode;
import mote.model.project.Emitter;
import mote.model.project.RenderMode;
import mote.module.force.Turbulence;

/**
 * Chooses particles that each get an emitter of their own, where a cohort would look wrong. Opaque meshes that stand
 * still are then lit and sorted one by one, and a few that point along a curved flight keep their own paths.
 */
final class SingleParticleEmitters {
    private static final int MAX_STILL = 64;
    private static final int MAX_FLYING = 32;
    private static final int MAX_LEGS = 12;

    /** The mean heading error, in radians, above which more emitters are worthwhile. */
    private static final double MAX_HEADING_ERROR = 0.08;

    /** Metres. */
    private static final double MAX_STILL_DISTANCE = 1e-3;

    /** A part of a flight with one steady spin, which starts {@code delay} steps after the particle spawns. */
    record Leg(Cohort cohort, int delay) {}

    private SingleParticleEmitters() {}

    /** Empty if cohorts will do. */
    static List<ParticleRecording> of(EmitterAnalysis analysis, boolean isAligned) {
        Emitter emitter = analysis.source().emitter();
        List<ParticleRecording> recordings = analysis.all().recordings();
        boolean isStream = analysis.emission().isStream();
        int count = (int) Math.ceil(
                isStream
                        ? Math.max(analysis.liveCount(), 1)
                        : analysis.emission().total());
        boolean isMesh = emitter.renderConfiguration() instanceof RenderMode.Mesh
                || emitter.renderConfiguration() instanceof RenderMode.Parametric;
        boolean isStaticOpaque = isMesh
                && emitter.shading().blend() == BlendMode.OPAQUE
                && !isStream
                && count > 1
                && count <= MAX_STILL
                && recordings.stream()
                        .allMatch(recording -> recording.place(0).distance(recording.place(0.5)) < MAX_STILL_DISTANCE);
        boolean isFlight = isAligned
                && count <= MAX_FLYING
                && HeadingFit.of(analysis.all()).error(analysis.all()) > MAX_HEADING_ERROR;
        Integer capacity = emitter.capacity();
        if (!(isStaticOpaque || isFlight)
                || count > recordings.size()
                || (capacity != null && Integer.toUnsignedLong(capacity) < analysis.liveCount())) {
            return List.of();
        }
        // The first recordings are those of one whole emitter instance, which a shape may have laid out side by side.
        return isStream
                ? IntStream.range(0, count)
                        .mapToObj(i -> recordings.get(i * recordings.size() / count))
                        .toList()
                : recordings.subList(0, count);
    }

    /**
     * Returns the fewest legs that follow a particle's heading. Empty if one is enough, or if a leg would not start
     * where the last ended.
     */
    static List<Leg> legs(EmitterAnalysis analysis, ParticleRecording recording) {
        int steps = (int) Math.ceil(recording.spawnState().span() / AuthoredEmitter.STEP - 1e-3) - 1;
        AuthoredEmitter source = analysis.source();
        if (recording.spawnState().isLongLived()
                || analysis.forces().swirls()
                || analysis.forces().forces().stream().anyMatch(Turbulence.class::isInstance)
                || !source.motionsInConfetti(source.emitter().motionBehaviorIds())
                        .isEmpty()) {
            return List.of();
        }
        List<Leg> legs = List.of();
        for (int count = 1; count <= Math.min(MAX_LEGS, steps / 3); count++) {
            legs = cut(recording, steps, count);
            if (legs.stream().allMatch(leg -> HeadingFit.of(leg.cohort()).error(leg.cohort()) < MAX_HEADING_ERROR)) {
                break;
            }
        }
        return legs.size() > 1 ? legs : List.of();
    }

    /** A particle is visible for one step less than it lives. */
    private static List<Leg> cut(ParticleRecording recording, int steps, int count) {
        return IntStream.range(0, count)
                .mapToObj(leg -> {
                    int from = leg * steps / count;
                    int recorded = (leg + 1) * steps / count - from;
                    return new Leg(
                            Cohort.of(List.of(recording.during(
                                    from
                                            * AuthoredEmitter.STEP
                                            / recording.spawnState().span(),
                                    (recorded + 1) * AuthoredEmitter.STEP))),
                            from);
                })
                .toList();
    }
}
