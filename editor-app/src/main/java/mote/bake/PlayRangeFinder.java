package mote.bake;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import mote.simulation.Simulation;
import mote.stage.ScenarioPlayer;

/** Finds an effect's {@link PlayRange}: from its settings if it goes on for ever, and by playing it if it may end. */
final class PlayRangeFinder {
    /** Seconds for which an effect is played at least, before it is taken to have no end. */
    private static final double MIN_TRIAL = 12;
    /** Seconds without a change in the number of particles, after which those that are left are taken to stay. */
    private static final double AT_REST = 2;
    /** Seconds. What repeats faster than every other frame is seen as a stream. */
    private static final double MIN_PERIOD = 2 / BakeTiming.DEFAULT_RATE;

    /** Seconds for which a scenario is played after its last start, before it is taken to have no end. */
    private static final double MAX_SCENARIO_TAIL = 30;

    private final ScenarioPlayer player;
    private final boolean isScenario;
    private final Simulation simulation;
    private final double step;
    private final BakeTiming timing;
    private final List<LaunchTimeEstimate> launches;

    /** The player is the source's, at time 0. */
    PlayRangeFinder(BakeSource source, ScenarioPlayer player, BakeTiming timing) {
        this.player = player;
        isScenario = source.staging().scenario() != null;
        simulation = player.simulation();
        this.timing = timing;
        step = source.project().exactStep();
        launches = source.effect() == null
                ? List.of()
                : LaunchTimeEstimate.ofEffect(simulation.compiled(), source.effect());
    }

    PlayRange find(ProgressListener progress) {
        if (isScenario) {
            return playScenario(progress);
        }
        // Confetti has no loops, so its endless effects are long ones. To ask for a loop of one is to say so.
        double endless = timing.loop() ? PlayRange.MAX_BUILD_UP : LaunchTimeEstimate.FOR_EVER - step;
        return launches.stream().anyMatch(launch -> launch.emission() > endless || launch.holds())
                ? ongoing()
                : playToTheEnd(progress).orElseGet(this::ongoing);
    }

    private PlayRange playScenario(ProgressListener progress) {
        double lastStart = player.played().stream()
                .mapToDouble(played -> played.plan().start())
                .max()
                .orElse(0);
        Activity activity = new Activity();
        while (!simulation.isFinished()) {
            boolean hasSettled = player.played().stream()
                    .allMatch(played -> played.instance().isFinished()
                            || (played.instance().isSteady()
                                    && !Double.isFinite(played.plan().events().stopTime())));
            if (hasSettled || player.time() > lastStart + MAX_SCENARIO_TAIL) {
                return new PlayRange.Steady(Math.min(player.time(), lastStart + PlayRange.MAX_BUILD_UP));
            }
            progress.onProgress("Timing", player.time() / (lastStart + MAX_SCENARIO_TAIL + step));
            player.step();
            activity.observe(player.time());
        }
        return activity.range(activity.last + step);
    }

    /** Empty if it does not end. */
    private Optional<PlayRange> playToTheEnd(ProgressListener progress) {
        double lastSpawn = latest(launch -> launch.start() + launch.emission());
        double expected = latest(LaunchTimeEstimate::end);
        boolean mayPersist = launches.stream().anyMatch(LaunchTimeEstimate::mayPersist);
        double horizon =
                Math.max(expected + AT_REST + step, MIN_TRIAL) + (mayPersist ? 0 : LaunchTimeEstimate.FOR_EVER);
        Activity activity = new Activity();
        while (!simulation.isFinished()) {
            double now = player.time();
            if (now > expected + AT_REST && !mayPersist && activity.isIdle()) {
                break;
            } else if (now > horizon) {
                return activity.afterRest(now, lastSpawn);
            } else if (activity.first > 0 && now > timing.endIfKnown(activity.first) + MIN_TRIAL) {
                return mayPersist ? Optional.empty() : Optional.of(activity.range(Double.POSITIVE_INFINITY));
            }
            progress.onProgress("Timing", now / Math.max(mayPersist ? horizon : expected, now + step));
            player.step();
            activity.observe(now + step);
        }
        return Optional.of(activity.range(activity.last + step));
    }

    private PlayRange ongoing() {
        double builtUp = Math.max(latest(PlayRangeFinder::builtUp), step);
        List<Double> periods = launches.stream()
                .flatMap(launch -> launch.periods().stream())
                .filter(period -> period >= MIN_PERIOD)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        if (periods.isEmpty()) {
            return new PlayRange.Steady(builtUp);
        }
        double longest = periods.getFirst();
        double origin = launches.stream()
                .filter(launch -> launch.periods().contains(longest))
                .mapToDouble(LaunchTimeEstimate::start)
                .min()
                .orElseThrow();
        // A cycle that opens with a burst reads best from there.
        double start = Math.max(origin + longest * Math.ceil((builtUp - step - origin) / longest), 0);
        // Like an effect that ends, it has nothing to show until its first step is over.
        return new PlayRange.Cycle(timing.loop() ? start : start + step, periods);
    }

    /** When a launch of an endless effect is over, or else in full flow. */
    private static double builtUp(LaunchTimeEstimate launch) {
        if (launch.emission() > PlayRange.MAX_BUILD_UP) {
            return launch.start() + Math.min(launch.rampUp() + launch.tail(), PlayRange.MAX_BUILD_UP);
        }
        return launch.tail() > PlayRange.MAX_BUILD_UP ? launch.start() + launch.emission() : launch.end();
    }

    private double latest(ToDoubleFunction<LaunchTimeEstimate> time) {
        return launches.stream().mapToDouble(time).max().orElse(0);
    }

    /** When the simulation has had something to draw. */
    private final class Activity {
        private final Map<Integer, Double> appeared = new TreeMap<>();
        private final Map<Integer, Double> lastAlive = new TreeMap<>();
        private Set<Integer> alive = Set.of();
        private int count;
        private double first;
        private double last;
        private double lastChange;
        private boolean someDied;

        void observe(double time) {
            Set<Integer> now = simulation.contents().particlesByEmitter().keySet();
            for (int emitter : now) {
                lastAlive.put(emitter, time);
                if (!alive.contains(emitter)) {
                    appeared.put(emitter, time);
                }
            }
            alive = now;
            if (simulation.particleCount() != count) {
                someDied |= simulation.particleCount() < count;
                count = simulation.particleCount();
                lastChange = time;
            }
            if (!isIdle()) {
                first = first > 0 ? first : time;
                last = time;
            }
        }

        boolean isIdle() {
            return count == 0 && simulation.pathPointCount() == 0;
        }

        /** An explosion that leaves a mark for ever has ended all the same, though it cannot loop. */
        Optional<PlayRange> afterRest(double now, double lastSpawn) {
            boolean repeats =
                    launches.stream().anyMatch(launch -> !launch.periods().isEmpty());
            boolean over = !repeats && now - lastChange >= AT_REST && (isIdle() || (someDied && !timing.loop()));
            return over ? Optional.of(range(Math.max(lastChange, lastSpawn))) : Optional.empty();
        }

        PlayRange range(double end) {
            List<Double> highlights = appeared.entrySet().stream()
                    .map(each -> (each.getValue() + lastAlive.getOrDefault(each.getKey(), 0.0)) / 2)
                    .toList();
            return first > 0 ? new PlayRange.OneShot(first, end, first, highlights) : new PlayRange.Steady(0);
        }
    }
}
