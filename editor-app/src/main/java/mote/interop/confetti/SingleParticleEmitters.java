package mote.interop.confetti;

import java.util.List;
import java.util.stream.IntStream;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.ParticleRecording;
import mote.interop.confetti.analysis.SourceEmitter;
import mote.interop.confetti.fit.HeadingFit;
import mote.model.project.BlendMode;
import mote.model.project.Emitter;
import mote.model.project.RenderMode;
import mote.module.force.Turbulence;

/**
 * The particles that are emitters of their own, where a cohort would show. Opaque meshes that stand still are then lit
 * and stacked one by one, and a few that point along a curving flight keep their own paths.
 */
final class SingleParticleEmitters {
    private static final int MAX_STILL = 64;
    private static final int MAX_FLYING = 32;
    private static final int MAX_LEGS = 12;

    /** Radians by which a heading may be off, on average, before it is worth more emitters. */
    private static final double ASKEW = 0.08;

    /** Metres. */
    private static final double STILL = 1e-3;

    /** A stretch of a flight with one steady turn, which starts so many steps after the birth. */
    record Leg(Cohort cohort, int delay) {}

    private SingleParticleEmitters() {}

    /** Empty if cohorts will do. */
    static List<ParticleRecording> of(EmitterAnalysis analysis, boolean isAligned) {
        Emitter emitter = analysis.source().emitter();
        List<ParticleRecording> lives = analysis.all().lives();
        boolean isStream = analysis.emission().isStream();
        int count = (int) Math.ceil(
                isStream ? Math.max(analysis.crowd(), 1) : analysis.emission().total());
        boolean isMesh = emitter.renderConfiguration() instanceof RenderMode.Mesh
                || emitter.renderConfiguration() instanceof RenderMode.Parametric;
        boolean isScenery = isMesh
                && emitter.shading().blend() == BlendMode.OPAQUE
                && !isStream
                && count > 1
                && count <= MAX_STILL
                && lives.stream().allMatch(recording -> recording.place(0).distance(recording.place(0.5)) < STILL);
        boolean isFlight = isAligned
                && count <= MAX_FLYING
                && HeadingFit.of(analysis.all()).error(analysis.all()) > ASKEW;
        Integer capacity = emitter.capacity();
        if (!(isScenery || isFlight)
                || count > lives.size()
                || (capacity != null && Integer.toUnsignedLong(capacity) < analysis.crowd())) {
            return List.of();
        }
        // The first lives are those of one whole playing, which a shape may have laid out side by side.
        return isStream
                ? IntStream.range(0, count)
                        .mapToObj(i -> lives.get(i * lives.size() / count))
                        .toList()
                : lives.subList(0, count);
    }

    /** As few as follow its heading. Empty if one turn does, or if a leg would not start where the last has ended. */
    static List<Leg> legs(EmitterAnalysis analysis, ParticleRecording recording) {
        int steps = (int) Math.ceil(recording.birth().span() / SourceEmitter.STEP - 1e-3) - 1;
        SourceEmitter source = analysis.source();
        if (recording.birth().isLasting()
                || analysis.forces().swirls()
                || analysis.forces().forces().stream().anyMatch(Turbulence.class::isInstance)
                || !source.motionsInConfetti(source.emitter().motionBehaviorIds())
                        .isEmpty()) {
            return List.of();
        }
        List<Leg> legs = List.of();
        for (int count = 1; count <= Math.min(MAX_LEGS, steps / 3); count++) {
            legs = cut(recording, steps, count);
            if (legs.stream().allMatch(leg -> HeadingFit.of(leg.cohort()).error(leg.cohort()) < ASKEW)) {
                break;
            }
        }
        return legs.size() > 1 ? legs : List.of();
    }

    /** A particle is seen for one step less than it lives. */
    private static List<Leg> cut(ParticleRecording recording, int steps, int count) {
        return IntStream.range(0, count)
                .mapToObj(leg -> {
                    int from = leg * steps / count;
                    int seen = (leg + 1) * steps / count - from;
                    return new Leg(
                            Cohort.of(List.of(recording.during(
                                    from
                                            * SourceEmitter.STEP
                                            / recording.birth().span(),
                                    (seen + 1) * SourceEmitter.STEP))),
                            from);
                })
                .toList();
    }
}
