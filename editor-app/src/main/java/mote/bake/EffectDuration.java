package mote.bake;

import java.util.List;
import mote.simulation.compile.CompiledProject;

/**
 * How long an effect takes to show all that it does by itself, as far as its settings tell.
 *
 * @param isEndless whether it may go on after that, until it is stopped
 */
public record EffectDuration(double seconds, boolean isEndless) {
    /** In seconds. An endless effect gets long enough to see it settle, and little enough to seek through. */
    private static final double MIN_ENDLESS = 8;

    private static final double MAX_ENDLESS = 30;

    public static EffectDuration of(CompiledProject compiled, int effect) {
        List<LaunchTimeEstimate> launches = LaunchTimeEstimate.ofEffect(compiled, effect);
        boolean isEndless = launches.isEmpty()
                || launches.stream()
                        .anyMatch(launch -> launch.emission() > PlayRange.MAX_BUILD_UP || launch.mayPersist());
        double longest =
                launches.stream().mapToDouble(EffectDuration::timeToShow).max().orElse(0);
        return new EffectDuration(
                isEndless
                        ? Math.clamp(Math.ceil(longest), MIN_ENDLESS, MAX_ENDLESS)
                        : Math.clamp(longest, 0.1, 2 * PlayRange.MAX_BUILD_UP),
                isEndless);
    }

    private static double timeToShow(LaunchTimeEstimate launch) {
        return launch.emission() > PlayRange.MAX_BUILD_UP
                ? launch.start() + launch.periods().stream().reduce(launch.rampUp() + launch.tail(), Math::max)
                : launch.end();
    }
}
