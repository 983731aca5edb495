package mote.interop.confetti;

import java.util.List;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.interop.confetti.analysis.LaunchStart;
import mote.interop.confetti.fit.EmissionFit;
import mote.interop.confetti.fit.PathFit;
import mote.model.project.EmitterLaunch;
import mote.spi.ForceField;
import mote.spi.MotionBehavior;
import mote.spi.Rgba;
import mote.spi.Vec3;
import org.joml.Vector3f;

/**
 * What a launch inherits from the cohort that triggers it.
 *
 * @param anchor the mean position of those particles
 * @param detour how far that is from where Confetti takes them to be, as its triggers ignore motions
 * @param forces what moves them, with the {@code motions}, for an emitter that follows
 * @param speed their speed, in metres a second
 * @param stepsLeft their remaining life
 * @param maxCohorts how many emitters each firing may start
 */
record ParentCohortState(
        int depth,
        LaunchStart start,
        Vec3 anchor,
        Vec3 detour,
        Vec3 tint,
        Vec3 scale,
        List<ForceField> forces,
        List<MotionBehavior> motions,
        float speed,
        long stepsLeft,
        int maxCohorts) {
    static final Vec3 UNCHANGED = new Vec3(1, 1, 1);

    /** For a launch whose parent particles were not recorded. */
    static final ParentCohortState UNKNOWN = new ParentCohortState(
            1,
            LaunchStart.SUB_EMITTER,
            Vec3.ZERO,
            Vec3.ZERO,
            UNCHANGED,
            UNCHANGED,
            List.of(),
            List.of(),
            0,
            EmissionFit.FOREVER,
            4);

    /** For an effect's own launch, which has no parent. */
    static ParentCohortState none(LaunchStart start) {
        return new ParentCohortState(
                0, start, Vec3.ZERO, Vec3.ZERO, UNCHANGED, UNCHANGED, List.of(), List.of(), 0, EmissionFit.FOREVER, 24);
    }

    /** The {@code moment} is the fraction of the parent's life at which the trigger fires. */
    static ParentCohortState of(
            EmitterAnalysis analysis,
            Cohort cohort,
            EmitterLaunch.Inherited inherited,
            double moment,
            int depth,
            int maxCohorts) {
        Rgba color = cohort.color(moment);
        LaunchStart start =
                analysis.source().subEmitterStart(moment * analysis.all().lifetime());
        // The parent's size includes the scale of its groups and nested effects, which the sub-emitter has too.
        float enclosingSize = start.parentsAfter(0).size();
        return new ParentCohortState(
                depth,
                start,
                JomlConversions.rounded(analysis.all()
                        .centre(recording -> recording.place(moment))
                        .add(analysis.source().placementAt(0).place())),
                analysis.hasDetours() && moment == 1
                        ? JomlConversions.rounded(cohort.centre(recording -> recording.detour(moment)))
                        : Vec3.ZERO,
                inherited.color() ? JomlConversions.rounded(new Vector3f(color.r(), color.g(), color.b())) : UNCHANGED,
                inherited.size() && enclosingSize != 0
                        ? JomlConversions.rounded(cohort.centre(recording -> recording.scale(moment))
                                .div(enclosingSize))
                        : UNCHANGED,
                inherited.follow() ? analysis.forces().forces() : List.of(),
                inherited.follow() && moment == 0 ? PathFit.of(analysis, cohort) : List.of(),
                inherited.follow()
                        ? JomlConversions.rounded(analysis.all()
                                .mean(recording -> recording.heading(0.5).length()))
                        : 0,
                inherited.follow() ? EmissionFit.stepsIn(cohort.lifetime() * (1 - moment)) : EmissionFit.FOREVER,
                maxCohorts);
    }
}
