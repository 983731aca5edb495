package mote.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.lowering.fit.Dose;
import mote.lowering.fit.Routes;
import mote.lowering.study.Cohort;
import mote.lowering.study.Study;
import mote.math.Floats;
import mote.project.Launch;
import mote.project.Triggers;
import mote.spi.MotionBehavior;
import org.jspecify.annotations.Nullable;

/** Writes the triggers of one launch's cohorts. */
record Offspring(Workbench bench, Study study, int depth) {
    /** Each firing of a trigger starts an emitter for each of the child's cohorts, and a carrier for all but one. */
    private static final int MOST_COHORTS = 4;
    /** The moment of a parent's life that stands for all at which a periodic trigger fires. */
    private static final double EARLY = 0.25;

    /** Where the chances of its triggers cut a cohort into parts that fire the same ones. The last is 1. */
    List<Double> chances() {
        return Stream.concat(Stream.concat(atBirth(), atDeath()).map(Offspring::chance), Stream.of(1.0))
                .filter(chance -> chance > 0)
                .distinct()
                .sorted()
                .toList();
    }

    /**
     * For the part of a cohort that fires every trigger whose chance is above its luck. Null if it fires none.
     *
     * @param isTurned whether its particles are written with a rotation or a spin
     */
    @Nullable
    Triggers triggers(Cohort cohort, double luck, boolean isTurned) {
        int most = depth == 0 ? MOST_COHORTS : 1;
        List<Launch> born = atBirth().filter(launch -> chance(launch) > luck).toList();
        List<Launch> dying = atDeath().filter(launch -> chance(launch) > luck).toList();
        List<Start> first = new ArrayList<>(starts(born, cohort, 0, most, isTurned));
        Triggers.Periodic periodic = periodic(cohort, isTurned);
        List<MotionBehavior> motions = Routes.of(study, cohort);
        // A trigger fires where its particle would be without motions, but an emitter bears where its own have taken
        // it.
        boolean isEscorted = periodic != null && !motions.isEmpty();
        if (periodic != null && isEscorted) {
            first.add(bench.relays.escort(periodic, study.course().forces(), motions, Dose.stepsIn(cohort.lifetime())));
        }
        Launch onBirth = bench.relays.onTrigger(first, isEscorted || flyOn(born), true);
        Launch onDeath = bench.relays.onTrigger(starts(dying, cohort, 1, most, isTurned), flyOn(dying), false);
        return onBirth == null && onDeath == null && periodic == null
                ? null
                : new Triggers(Relays.ANY_DEPTH, onBirth, onDeath, isEscorted ? null : periodic, null, null);
    }

    /** One that fires only by chance fires less often instead. */
    private Triggers.@Nullable Periodic periodic(Cohort cohort, boolean isTurned) {
        Triggers.Periodic periodic =
                authored().map(Triggers::periodicEmitterSpawnContext).orElse(null);
        if (periodic == null || !(periodic.interval() > 0 && chance(periodic.emitterSpawnContext()) > 0)) {
            return null;
        }
        List<Launch> repeated = List.of(periodic.emitterSpawnContext());
        Launch launch = bench.relays.onTrigger(starts(repeated, cohort, EARLY, 1, isTurned), flyOn(repeated), false);
        return launch == null
                ? null
                : new Triggers.Periodic(launch, (float) (periodic.interval() / chance(repeated.getFirst())));
    }

    private List<Start> starts(List<Launch> launches, Cohort cohort, double moment, int mostCohorts, boolean isTurned) {
        return launches.stream()
                .flatMap(launch -> bench.compiled(launch).stream())
                .flatMap(launch -> bench
                        .lower(
                                launch,
                                Parent.of(study, cohort, launch.source().handover(), moment, depth + 1, mostCohorts))
                        .stream())
                .map(start -> isTurned ? bench.relays.upright(start, flyOn(launches)) : start)
                .toList();
    }

    private static boolean flyOn(List<Launch> launches) {
        return launches.stream()
                .anyMatch(launch ->
                        launch.handover().follow() || launch.handover().velocity() != 0);
    }

    private Stream<Launch> atBirth() {
        return authored().map(Triggers::spawnEmitterSpawnContext).stream();
    }

    private Stream<Launch> atDeath() {
        return authored().stream()
                .flatMap(triggers -> Stream.of(
                        triggers.deathEmitterSpawnContext(),
                        triggers.collisionEmitterSpawnContext(),
                        triggers.arrivalEmitterSpawnContext()))
                .filter(Objects::nonNull);
    }

    private Optional<Triggers> authored() {
        return Optional.ofNullable(study.subject().emitter().spawnTriggerDescriptor())
                .filter(triggers -> Integer.compareUnsigned(depth, triggers.maximumRecursionDepth()) < 0);
    }

    private static double chance(Launch launch) {
        return Floats.saturate(launch.handover().probability());
    }
}
