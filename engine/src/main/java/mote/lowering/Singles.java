package mote.lowering;

import java.util.List;
import java.util.stream.IntStream;
import mote.force.Turbulence;
import mote.lowering.fit.HeadingFit;
import mote.lowering.study.Cohort;
import mote.lowering.study.Life;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.project.Blend;
import mote.project.Emitter;
import mote.project.Render;

/**
 * The particles that are emitters of their own, where a cohort would show. Opaque meshes that stand still are then lit
 * and stacked one by one, and a few that point along a curving flight keep their own paths.
 */
final class Singles {
    private static final int MOST_STILL = 64;
    private static final int MOST_FLYING = 32;
    private static final int MOST_LEGS = 12;

    /** Radians by which a heading may be off, on average, before it is worth more emitters. */
    private static final double ASKEW = 0.08;

    /** Metres. */
    private static final double STILL = 1e-3;

    /** A stretch of a flight with one steady turn, which starts so many steps after the birth. */
    record Leg(Cohort cohort, int delay) {}

    private Singles() {}

    /** Empty if cohorts will do. */
    static List<Life> of(Study study, boolean isAligned) {
        Emitter emitter = study.subject().emitter();
        List<Life> lives = study.all().lives();
        boolean isStream = study.output().isStream();
        int count = (int)
                Math.ceil(isStream ? Math.max(study.crowd(), 1) : study.output().total());
        boolean isMesh = emitter.renderConfiguration() instanceof Render.Mesh
                || emitter.renderConfiguration() instanceof Render.Parametric;
        boolean isScenery = isMesh
                && emitter.shading().blend() == Blend.OPAQUE
                && !isStream
                && count > 1
                && count <= MOST_STILL
                && lives.stream().allMatch(life -> life.place(0).distance(life.place(0.5)) < STILL);
        boolean isFlight =
                isAligned && count <= MOST_FLYING && HeadingFit.of(study.all()).error(study.all()) > ASKEW;
        Integer capacity = emitter.capacity();
        if (!(isScenery || isFlight)
                || count > lives.size()
                || (capacity != null && Integer.toUnsignedLong(capacity) < study.crowd())) {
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
    static List<Leg> legs(Study study, Life life) {
        int steps = (int) Math.ceil(life.birth().span() / Subject.STEP - 1e-3) - 1;
        Subject subject = study.subject();
        if (life.birth().isLasting()
                || study.course().swirls()
                || study.course().forces().stream().anyMatch(Turbulence.class::isInstance)
                || !subject.motionsInConfetti(subject.emitter().motionBehaviorIds())
                        .isEmpty()) {
            return List.of();
        }
        List<Leg> legs = List.of();
        for (int count = 1; count <= Math.min(MOST_LEGS, steps / 3); count++) {
            legs = cut(life, steps, count);
            if (legs.stream().allMatch(leg -> HeadingFit.of(leg.cohort()).error(leg.cohort()) < ASKEW)) {
                break;
            }
        }
        return legs.size() > 1 ? legs : List.of();
    }

    /** A particle is seen for one step less than it lives. */
    private static List<Leg> cut(Life life, int steps, int count) {
        return IntStream.range(0, count)
                .mapToObj(leg -> {
                    int from = leg * steps / count;
                    int seen = (leg + 1) * steps / count - from;
                    return new Leg(
                            Cohort.of(List.of(life.during(
                                    from * Subject.STEP / life.birth().span(), (seen + 1) * Subject.STEP))),
                            from);
                })
                .toList();
    }
}
