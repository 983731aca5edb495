package mote.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.lowering.study.Cohort;
import mote.lowering.study.Study;
import mote.math.Floats;
import mote.project.Launch;
import mote.project.Triggers;
import org.jspecify.annotations.Nullable;

/** Writes the triggers of one launch's cohorts. */
record Offspring(Workbench bench, Study study, int depth) {
    /** Each firing of a trigger starts an emitter for each of the child's cohorts, and a carrier for all but one. */
    private static final int MOST_COHORTS = 4;

    /** Where the chances of its triggers cut a cohort into parts that fire the same ones. The last is 1. */
    List<Double> chances() {
        return Stream.concat(Stream.concat(atBirth(), atDeath()).map(Offspring::chance), Stream.of(1.0))
                .filter(chance -> chance > 0)
                .distinct()
                .sorted()
                .toList();
    }

    /** For the part of a cohort that fires every trigger whose chance is above its luck. Null if it fires none. */
    @Nullable
    Triggers triggers(Cohort cohort, double luck) {
        Launch onBirth = merged(
                atBirth().filter(launch -> chance(launch) > luck).toList(), cohort, 0, depth == 0 ? MOST_COHORTS : 1);
        Launch onDeath = merged(
                atDeath().filter(launch -> chance(launch) > luck).toList(), cohort, 1, depth == 0 ? MOST_COHORTS : 1);
        Triggers.Periodic periodic = authored()
                .map(Triggers::periodicEmitterSpawnContext)
                .filter(each -> each.interval() > 0 && chance(each.emitterSpawnContext()) > 0)
                .flatMap(each -> Optional.ofNullable(merged(List.of(each.emitterSpawnContext()), cohort, 0.25, 1))
                        .map(launch -> new Triggers.Periodic(
                                launch, (float) (each.interval() / chance(each.emitterSpawnContext())))))
                .orElse(null);
        return onBirth == null && onDeath == null && periodic == null
                ? null
                : new Triggers(Relays.ANY_DEPTH, onBirth, onDeath, periodic, null, null);
    }

    private @Nullable Launch merged(List<Launch> launches, Cohort cohort, double moment, int mostCohorts) {
        List<Start> starts = new ArrayList<>();
        for (Launch launch : launches) {
            Parent parent = Parent.of(study, cohort, launch.handover(), moment, depth + 1, mostCohorts);
            bench.compiled(launch).ifPresent(compiled -> starts.addAll(bench.lower(compiled, parent)));
        }
        return bench.relays.onTrigger(
                starts,
                launches.stream()
                        .anyMatch(launch ->
                                launch.handover().follow() || launch.handover().velocity() != 0),
                moment == 0);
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
