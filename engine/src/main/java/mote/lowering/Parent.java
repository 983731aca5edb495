package mote.lowering;

import java.util.List;
import mote.lowering.fit.Dose;
import mote.lowering.fit.Routes;
import mote.lowering.study.Cohort;
import mote.lowering.study.Study;
import mote.lowering.study.Vectors;
import mote.project.Launch;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.joml.Vector3f;

/**
 * What a launch takes from the cohort that triggers it.
 *
 * @param anchor where those particles are, on average
 * @param detour how far that is from where Confetti takes them to be, as its triggers ignore motions
 * @param forces what moves them, with the {@code motions}, for an emitter that follows
 * @param pace how fast they go
 * @param stepsLeft for how long they live on
 * @param mostCohorts how many emitters each firing may start
 */
record Parent(
        int depth,
        Vec3 anchor,
        Vec3 detour,
        Vec3 tint,
        Vec3 growth,
        List<ForceField> forces,
        List<MotionBehavior> motions,
        float pace,
        long stepsLeft,
        int mostCohorts) {
    static final Vec3 UNCHANGED = new Vec3(1, 1, 1);
    /** Of an effect's own launch. */
    static final Parent NONE =
            new Parent(0, Vec3.ZERO, Vec3.ZERO, UNCHANGED, UNCHANGED, List.of(), List.of(), 0, Dose.FOREVER, 24);
    /** Of which nothing is known. */
    static final Parent STRANGER =
            new Parent(1, Vec3.ZERO, Vec3.ZERO, UNCHANGED, UNCHANGED, List.of(), List.of(), 0, Dose.FOREVER, 4);

    /** The moment is that of the parent's life at which the trigger fires. */
    static Parent of(Study study, Cohort cohort, Launch.Handover handover, double moment, int depth, int mostCohorts) {
        Rgba color = cohort.color(moment);
        return new Parent(
                depth,
                Vectors.rounded(study.all()
                        .centre(life -> life.place(moment))
                        .add(study.subject().standAt(0).place())),
                study.hasDetours() && moment == 1
                        ? Vectors.rounded(cohort.centre(life -> life.detour(moment)))
                        : Vec3.ZERO,
                handover.color() ? Vectors.rounded(new Vector3f(color.r(), color.g(), color.b())) : UNCHANGED,
                handover.size() ? Vectors.rounded(cohort.centre(life -> life.scale(moment))) : UNCHANGED,
                handover.follow() ? study.course().forces() : List.of(),
                handover.follow() && moment == 0 ? Routes.of(study, cohort) : List.of(),
                handover.follow()
                        ? Vectors.rounded(
                                study.all().mean(life -> life.heading(0.5).length()))
                        : 0,
                handover.follow() ? Dose.stepsIn(cohort.lifetime() * (1 - moment)) : Dose.FOREVER,
                mostCohorts);
    }
}
