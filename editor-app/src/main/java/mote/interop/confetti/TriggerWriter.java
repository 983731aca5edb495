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
record TriggerWriter(LoweringContext context, EmitterAnalysis analysis, int depth) {
    /**
     * Each firing of a trigger starts an emitter for each of the sub-emitter's cohorts, and a carrier for all but one.
     */
    private static final int MAX_COHORTS = 4;
    /** The fraction of a parent's life that represents every firing of a periodic trigger. */
    private static final double PERIODIC_SAMPLE_TIME = 0.25;

    /**
     * The triggers' distinct probabilities in ascending order, ending with 1. They cut a cohort into parts that fire
     * the same triggers.
     */
    List<Double> chances() {
        return Stream.concat(Stream.concat(onSpawn(), deathLaunches()).map(TriggerWriter::chance), Stream.of(1.0))
                .filter(chance -> chance > 0)
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * Returns the triggers whose probability is above a threshold, or null if there are none.
     *
     * @param hasRotation whether the particles are written with a rotation or a spin
     */
    @Nullable
    SubEmitterTriggers triggers(Cohort cohort, double chanceThreshold, boolean hasRotation) {
        int max = depth == 0 ? MAX_COHORTS : 1;
        List<EmitterLaunch> onSpawnLaunches =
                onSpawn().filter(launch -> chance(launch) > chanceThreshold).toList();
        List<EmitterLaunch> onDeathLaunches = deathLaunches()
                .filter(launch -> chance(launch) > chanceThreshold)
                .toList();
        List<PendingLaunch> first = new ArrayList<>(lowerAll(onSpawnLaunches, cohort, 0, max, hasRotation));
        SubEmitterTriggers.Periodic periodic = periodic(cohort, hasRotation);
        List<MotionBehavior> motions = PathFit.of(analysis, cohort);
        // A trigger fires where its particle would be without motions, but an emitter spawns where its own motions have
        // taken it.
        boolean needsFollower = periodic != null && !motions.isEmpty();
        if (periodic != null && needsFollower) {
            first.add(context.timingWriter.follower(
                    periodic, analysis.forces().forces(), motions, EmissionFit.stepsIn(cohort.lifetime())));
        }
        EmitterLaunch spawnLaunch =
                context.timingWriter.onTrigger(first, needsFollower || inheritVelocity(onSpawnLaunches), true);
        EmitterLaunch deathLaunch = context.timingWriter.onTrigger(
                lowerAll(onDeathLaunches, cohort, 1, max, hasRotation), inheritVelocity(onDeathLaunches), false);
        return spawnLaunch == null && deathLaunch == null && periodic == null
                ? null
                : new SubEmitterTriggers(
                        LaunchTimingWriter.ANY_DEPTH,
                        spawnLaunch,
                        deathLaunch,
                        needsFollower ? null : periodic,
                        null,
                        null);
    }

    /** A periodic trigger with a probability below 1 gets a longer interval instead. */
    private SubEmitterTriggers.@Nullable Periodic periodic(Cohort cohort, boolean hasRotation) {
        SubEmitterTriggers.Periodic periodic =
                authored().map(SubEmitterTriggers::periodicEmitterSpawnContext).orElse(null);
        if (periodic == null || !(periodic.interval() > 0 && chance(periodic.emitterSpawnContext()) > 0)) {
            return null;
        }
        List<EmitterLaunch> repeated = List.of(periodic.emitterSpawnContext());
        EmitterLaunch launch = context.timingWriter.onTrigger(
                lowerAll(repeated, cohort, PERIODIC_SAMPLE_TIME, 1, hasRotation), inheritVelocity(repeated), false);
        return launch == null
                ? null
                : new SubEmitterTriggers.Periodic(launch, (float) (periodic.interval() / chance(repeated.getFirst())));
    }

    private List<PendingLaunch> lowerAll(
            List<EmitterLaunch> launches, Cohort cohort, double moment, int maxCohorts, boolean hasRotation) {
        return launches.stream()
                .flatMap(launch -> context.compiled(launch).stream())
                .flatMap(launch -> context
                        .lower(
                                launch,
                                ParentCohortState.of(
                                        analysis, cohort, launch.source().handover(), moment, depth + 1, maxCohorts))
                        .stream())
                .map(start -> hasRotation
                        ? context.timingWriter.withoutInheritedRotation(start, inheritVelocity(launches))
                        : start)
                .toList();
    }

    private static boolean inheritVelocity(List<EmitterLaunch> launches) {
        return launches.stream()
                .anyMatch(launch ->
                        launch.handover().follow() || launch.handover().velocity() != 0);
    }

    private Stream<EmitterLaunch> onSpawn() {
        return authored().map(SubEmitterTriggers::spawnEmitterSpawnContext).stream();
    }

    private Stream<EmitterLaunch> deathLaunches() {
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
