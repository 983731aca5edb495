package mote.bake;

import java.util.Optional;
import mote.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * Prewarming is done in an effect's first step, so even time 0 needs that step, and is drawn by looking back from it.
 */
public final class PrewarmStepCount {
    private PrewarmStepCount() {}

    /** 1 if any launch of the effect with this id is prewarmed, and otherwise 0. */
    public static int stepsToShowTheStart(Simulation simulation, @Nullable Integer effect) {
        boolean prewarmed = Optional.ofNullable(effect).flatMap(simulation.compiled()::effect).stream()
                .flatMap(compiled -> compiled.launches().stream())
                .anyMatch(launch -> launch.rules().prewarm(launch.source().timeRange(), false) > 0);
        return prewarmed ? 1 : 0;
    }
}
