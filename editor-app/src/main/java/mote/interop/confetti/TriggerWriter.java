package mote.interop.confetti;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.math.FloatMath;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.fit.EmissionFit;
import mote.interop.confetti.fit.PathFit;
import mote.model.project.EmitterLaunch;
import mote.model.project.SubEmitterTriggers;
import mote.spi.MotionBehavior;
import org.jspecify.annotations.Nullable;

/** Writes the triggers of one launch's cohorts. */
record TriggerWriter(LoweringContext bench, EmitterAnalysis analysis, int depth) {
    /**
     * Each firing of a trigger starts an emitter for each of the sub-emitter's cohorts, and a carrier for all but one.
     */
    private static final int MAX_COHORTS = 4;
    /** The fraction of a parent's life that represents every firing of a periodic trigger. */
    private static final double EARLY = 0.25;

    /**
     * The triggers' distinct probabilities in ascending order, ending with 1. They cut a cohort into parts that fire
     * the same triggers.
     */
    List<Double> chances() {
        return Stream.concat(Stream.concat(atBirth(), atDeath()).map(TriggerWriter::chance), Stream.of(1.0))
                .filter(chance -> chance > 0)
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * Returns the triggers whose probability is above a threshold, or null if there are none.
     *
     * @param isTurned whether the particles are written with a rotation or a spin
     */
    @Nullable
    SubEmitterTriggers triggers(Cohort cohort, double luck, boolean isTurned) {
        int most = depth == 0 ? MAX_COHORTS : 1;
        List<EmitterLaunch> born =
                atBirth().filter(launch -> chance(launch) > luck).toList();
        List<EmitterLaunch> dying =
                atDeath().filter(launch -> chance(launch) > luck).toList();
        List<PendingLaunch> first = new ArrayList<>(starts(born, cohort, 0, most, isTurned));
        SubEmitterTriggers.Periodic periodic = periodic(cohort, isTurned);
        List<MotionBehavior> motions = PathFit.of(analysis, cohort);
        // A trigger fires where its particle would be without motions, but an emitter spawns where its own motions have
        // taken it.
        boolean isEscorted = periodic != null && !motions.isEmpty();
        if (periodic != null && isEscorted) {
            first.add(bench.timingWriter.escort(
                    periodic, analysis.forces().forces(), motions, EmissionFit.stepsIn(cohort.lifetime())));
        }
        EmitterLaunch onBirth = bench.timingWriter.onTrigger(first, isEscorted || flyOn(born), true);
        EmitterLaunch onDeath =
                bench.timingWriter.onTrigger(starts(dying, cohort, 1, most, isTurned), flyOn(dying), false);
        return onBirth == null && onDeath == null && periodic == null
                ? null
                : new SubEmitterTriggers(
                        LaunchTimingWriter.ANY_DEPTH, onBirth, onDeath, isEscorted ? null : periodic, null, null);
    }

    /** A periodic trigger with a probability below 1 gets a longer interval instead. */
    private SubEmitterTriggers.@Nullable Periodic periodic(Cohort cohort, boolean isTurned) {
        SubEmitterTriggers.Periodic periodic =
                authored().map(SubEmitterTriggers::periodicEmitterSpawnContext).orElse(null);
        if (periodic == null || !(periodic.interval() > 0 && chance(periodic.emitterSpawnContext()) > 0)) {
            return null;
        }
        List<EmitterLaunch> repeated = List.of(periodic.emitterSpawnContext());
        EmitterLaunch launch =
                bench.timingWriter.onTrigger(starts(repeated, cohort, EARLY, 1, isTurned), flyOn(repeated), false);
        return launch == null
                ? null
                : new SubEmitterTriggers.Periodic(launch, (float) (periodic.interval() / chance(repeated.getFirst())));
    }

    private List<PendingLaunch> starts(
            List<EmitterLaunch> launches, Cohort cohort, double moment, int mostCohorts, boolean isTurned) {
        return launches.stream()
                .flatMap(launch -> bench.compiled(launch).stream())
                .flatMap(launch -> bench
                        .lower(
                                launch,
                                ParentCohort.of(
                                        analysis, cohort, launch.source().handover(), moment, depth + 1, mostCohorts))
                        .stream())
                .map(start -> isTurned ? bench.timingWriter.upright(start, flyOn(launches)) : start)
                .toList();
    }

    private static boolean flyOn(List<EmitterLaunch> launches) {
        return launches.stream()
                .anyMatch(launch ->
                        launch.handover().follow() || launch.handover().velocity() != 0);
    }

    private Stream<EmitterLaunch> atBirth() {
        return authored().map(SubEmitterTriggers::spawnEmitterSpawnContext).stream();
    }

    private Stream<EmitterLaunch> atDeath() {
        return authored().stream()
                .flatMap(triggers -> Stream.of(
                        triggers.deathEmitterSpawnContext(),
                        triggers.collisionEmitterSpawnContext(),
                        triggers.arrivalEmitterSpawnContext()))
                .filter(Objects::nonNull);
    }

    private Optional<SubEmitterTriggers> authored() {
        return Optional.ofNullable(analysis.source().emitter().spawnTriggerDescriptor())
                .filter(triggers -> Integer.compareUnsigned(depth, triggers.maximumRecursionDepth()) < 0);
    }

    private static double chance(EmitterLaunch launch) {
        return FloatMath.saturate(launch.handover().probability());
    }
}
