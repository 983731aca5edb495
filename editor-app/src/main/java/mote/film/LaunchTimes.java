package mote.film;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mote.compile.CompiledEmitter;
import mote.compile.CompiledLaunch;
import mote.compile.Journey;
import mote.compile.Program;
import mote.dialect.mote.MoteWorld;
import mote.emission.BurstList;
import mote.emission.ConstantRate;
import mote.emission.FixedBurst;
import mote.emission.LinearBurst;
import mote.emission.LinearRate;
import mote.emission.PeriodicBurst;
import mote.emission.RandomRate;
import mote.emission.RateOverDistance;
import mote.emission.SingleBurst;
import mote.generator.FromGradient;
import mote.generator.OverEmitterLife;
import mote.generator.Product;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Trail;
import mote.spi.EmissionPattern;
import mote.spi.Generator;
import org.jspecify.annotations.Nullable;

/**
 * When one of an effect's launches is active, with all that it triggers, as far as its settings tell. All in seconds.
 *
 * @param start from the effect's start; below 0 if it is prewarmed
 * @param emission how long it spawns particles; infinite for a loop
 * @param rampUp how long after its start its rate and its keyframes are still changing, other than in a cycle
 * @param tail the longest that anything lasts after a spawn, apart from what lasts for ever
 * @param mayPersist whether particles or sub-emitters may last for ever
 * @param periods of all that repeats in it, if it goes on
 */
record LaunchTimes(
        double start, double emission, double rampUp, double tail, boolean mayPersist, List<Double> periods) {
    /** A lifetime or a duration this long is an artist's way of saying "for ever". */
    static final double FOR_EVER = 3600;
    /** Sub-emitters that may go deeper than this are taken to go on for ever. */
    private static final int MAX_DEPTH = 64;

    /** Of each launch of an effect, nested effects included. */
    static List<LaunchTimes> ofEffect(Program program, int effect) {
        Reader reader = new Reader(program);
        return program.effect(effect).orElseThrow().launches().stream()
                .map(reader::read)
                .toList();
    }

    double end() {
        return start + emission + tail;
    }

    private static final class Reader {
        private final Program program;
        private final double[] tails;

        Reader(Program program) {
            this.program = program;
            double[] deeper = new double[program.emitters().size()];
            for (int depth = MAX_DEPTH; depth >= 0; depth--) {
                deeper = tailsAt(depth, deeper);
            }
            tails = deeper;
        }

        LaunchTimes read(CompiledLaunch launch) {
            Launch.TimeRange timing = launch.source().timeRange();
            double prewarm =
                    launch.dialect() == Dialect.MOTE ? Math.clamp(timing.prewarm(), 0, MoteWorld.LONGEST_PREWARM) : 0;
            double delay = launch.placing().delay() + Math.max(timing.spawnTime(), 0);
            boolean mayPersist = false;
            List<Double> periods = new ArrayList<>(periodsOf(launch));
            for (CompiledEmitter emitter : family(launch)) {
                boolean permanent = lifetime(emitter) >= FOR_EVER;
                CompiledEmitter.Children children = emitter.children();
                mayPersist |= permanent || children.depthLimit() > MAX_DEPTH;
                if (permanent && children.periodic() != null) {
                    periods.add((double) children.interval());
                }
                for (CompiledLaunch child : children.all().toList()) {
                    if (emission(child) >= FOR_EVER
                            && (permanent || !child.source().handover().follow())) {
                        mayPersist = true;
                        periods.addAll(periodsOf(child));
                    }
                }
            }
            double rampUp = loops(launch)
                    ? 0
                    : Math.max(transition(launch), launch.journey().duration());
            boolean carried = emission(launch) > PlayRange.MAX_BUILD_UP
                    || (mayPersist && emitterOf(launch).source().space() == Emitter.Space.LOCAL);
            for (Journey carrier : launch.placing().carriers()) {
                if (!carrier.loops()) {
                    rampUp = Math.max(rampUp, carrier.delay() + carrier.duration() - delay);
                } else if (carried) {
                    periods.add((double) carrier.duration());
                }
            }
            return new LaunchTimes(
                    delay - prewarm, emission(launch), rampUp, tails[launch.emitter()], mayPersist, periods);
        }

        /** Each emitter's tail when it is so many triggers deep, from the tails of those that are one deeper. */
        private double[] tailsAt(int depth, double[] deeper) {
            double[] result = new double[deeper.length];
            for (CompiledEmitter emitter : program.emitters()) {
                Trail trail = emitter.source().trailConfiguration();
                double after = trail == null ? 0 : trail.persistenceLifetime();
                if (depth < emitter.children().depthLimit()) {
                    for (CompiledLaunch child : emitter.children().all().toList()) {
                        double delay = Math.max(child.source().timeRange().spawnTime(), 0);
                        after = Math.max(after, delay + finite(emission(child)) + deeper[child.emitter()]);
                    }
                }
                result[emitter.index()] = finite(lifetime(emitter)) + after;
            }
            return result;
        }

        /** Its emitter, and all that this can trigger. */
        private List<CompiledEmitter> family(CompiledLaunch launch) {
            Set<Integer> found = new LinkedHashSet<>(List.of(launch.emitter()));
            for (Deque<Integer> waiting = new ArrayDeque<>(found); !waiting.isEmpty(); ) {
                program.emitters()
                        .get(waiting.pop())
                        .children()
                        .all()
                        .map(CompiledLaunch::emitter)
                        .filter(found::add)
                        .forEach(waiting::add);
            }
            return found.stream().map(program.emitters()::get).toList();
        }

        private double emission(CompiledLaunch launch) {
            if (loops(launch)) {
                return Double.POSITIVE_INFINITY;
            }
            Launch.TimeRange timing = launch.source().timeRange();
            double duration = timing.round() + (launch.dialect() == Dialect.MOTE ? 0 : timing.spawnTime());
            double lastSpawn = switch (patternOf(launch)) {
                case SingleBurst _ -> 0;
                case FixedBurst bursts -> (double) Integer.toUnsignedLong(bursts.burstCount()) * bursts.interval();
                case BurstList list ->
                    list.bursts().stream()
                            .mapToDouble(BurstList.Burst::time)
                            .max()
                            .orElse(0);
                case null, default -> duration;
            };
            return Math.max(Math.min(duration, lastSpawn), 0);
        }

        /** A loop of an even stream has no period: one cycle of it looks like any other stretch. */
        private List<Double> periodsOf(CompiledLaunch launch) {
            if (loops(launch)) {
                boolean even = switch (patternOf(launch)) {
                    case ConstantRate _, RandomRate _, RateOverDistance _ ->
                        launch.journey().duration() == 0 && !spawnsByProgress(launch);
                    case null, default -> false;
                };
                return even ? List.of() : List.of(launch.source().timeRange().round());
            }
            return switch (emission(launch) > PlayRange.MAX_BUILD_UP ? patternOf(launch) : null) {
                case PeriodicBurst bursts -> List.of((double) bursts.interval());
                case FixedBurst bursts -> List.of((double) bursts.interval());
                case LinearBurst bursts -> List.of((double) bursts.finalInterval());
                case null, default -> List.of();
            };
        }

        private double transition(CompiledLaunch launch) {
            return switch (patternOf(launch)) {
                case LinearRate ramp -> ramp.transitionDuration();
                case LinearBurst ramp -> ramp.transitionDuration();
                case null, default -> 0;
            };
        }

        private boolean spawnsByProgress(CompiledLaunch launch) {
            int id = emitterOf(launch).source().particleSpawnerId();
            return Asset.find(program.project().assets().particleSpawners(), id).stream()
                    .map(Asset::value)
                    .flatMap(spawner -> Stream.<Generator<?>>of(
                            spawner.colorAttributeGenerator(),
                            spawner.positionAttributeGenerator(),
                            spawner.rotationAttributeGenerator(),
                            spawner.scaleAttributeGenerator(),
                            spawner.linearVelocityAttributeGenerator(),
                            spawner.angularVelocityAttributeGenerator(),
                            spawner.phaseAttributeGenerator(),
                            spawner.lifetimeAttributeGenerator()))
                    .anyMatch(Reader::followsProgress);
        }

        private static boolean followsProgress(Generator<?> generator) {
            return switch (generator) {
                case OverEmitterLife<?> _ -> true;
                case FromGradient gradient -> gradient.pick() == FromGradient.Source.OVER_EMITTER_LIFE;
                case Product<?> product -> followsProgress(product.base()) || followsProgress(product.factor());
                default -> false;
            };
        }

        private @Nullable EmissionPattern patternOf(CompiledLaunch launch) {
            int id = emitterOf(launch).source().emissionPatternId();
            return Asset.find(program.project().assets().emissionPatterns(), id)
                    .map(Asset::value)
                    .orElse(null);
        }

        private CompiledEmitter emitterOf(CompiledLaunch launch) {
            return program.emitters().get(launch.emitter());
        }

        private static boolean loops(CompiledLaunch launch) {
            Launch.TimeRange timing = launch.source().timeRange();
            return launch.dialect() == Dialect.MOTE && timing.loop() && timing.round() < FOR_EVER;
        }

        private static double lifetime(CompiledEmitter emitter) {
            return emitter.translation().lifetimes().longest();
        }

        private static double finite(double seconds) {
            return seconds < FOR_EVER ? seconds : 0;
        }
    }
}
