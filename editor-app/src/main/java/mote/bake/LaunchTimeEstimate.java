package mote.bake;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mote.base.math.FloatMath;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Trail;
import mote.module.emission.ConstantRate;
import mote.module.emission.CountedBursts;
import mote.module.emission.FiniteEmission;
import mote.module.emission.PeriodicBurst;
import mote.module.emission.RampedIntervalBursts;
import mote.module.emission.RampedRate;
import mote.module.emission.RandomRate;
import mote.module.emission.RateCurve;
import mote.module.emission.RateOverDistance;
import mote.module.generator.FromGradient;
import mote.module.generator.OncePerCycle;
import mote.module.generator.OverEmitterLife;
import mote.module.generator.ProductGenerator;
import mote.simulation.compile.CompiledEmitter;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledProject;
import mote.simulation.compile.TransformTrack;
import mote.spi.EmissionPattern;
import mote.spi.Generator;
import org.jspecify.annotations.Nullable;

/**
 * When one of an effect's launches is active, with all that it triggers, as far as its settings tell. All in seconds.
 *
 * @param start from the effect's start; below 0 if it is prewarmed
 * @param emission how long it spawns particles; infinite if it does so until the game stops it
 * @param rampUp how long after its start its rate and its keyframes are still changing, other than in a cycle
 * @param tail the longest that anything lasts after a spawn, apart from what lasts for ever
 * @param mayPersist whether particles or sub-emitters may last for ever
 * @param holds whether particles are held until the game stops it
 * @param periods of all that repeats in it, if it goes on
 */
record LaunchTimeEstimate(
        double start,
        double emission,
        double rampUp,
        double tail,
        boolean mayPersist,
        boolean holds,
        List<Double> periods) {
    /** A lifetime or a duration this long is an artist's way of saying "for ever". */
    static final double FOR_EVER = 3600;
    /** Sub-emitters that may go deeper than this are taken to go on for ever. */
    private static final int MAX_DEPTH = 64;

    /** Of each launch of an effect and its nested effects, except those that wait for the game's stop or trigger. */
    static List<LaunchTimeEstimate> ofEffect(CompiledProject compiled, int effect) {
        Reader reader = new Reader(compiled);
        return compiled.effect(effect).orElseThrow().launches().stream()
                .filter(launch -> Double.isFinite(launch.phaseStart()))
                .map(reader::read)
                .toList();
    }

    double end() {
        return start + emission + tail;
    }

    /** Returns it as a nested effect's stop leaves it. What has been held then lives for some more seconds. */
    private LaunchTimeEstimate stoppedAt(double stop, double heldTail) {
        double left = Math.max(stop - start, 0);
        double emits = Math.min(emission, left);
        return new LaunchTimeEstimate(
                Math.min(start, stop),
                emits,
                Math.min(rampUp, left),
                mayPersist ? left - emits + tail + heldTail : tail,
                false,
                false,
                emits > PlayRange.MAX_BUILD_UP ? periods : List.of());
    }

    private static final class Reader {
        private final CompiledProject compiled;
        private final double[] tails;

        Reader(CompiledProject compiled) {
            this.compiled = compiled;
            double[] deeper = new double[compiled.emitters().size()];
            for (int depth = MAX_DEPTH; depth >= 0; depth--) {
                deeper = tailsAt(depth, deeper);
            }
            tails = deeper;
        }

        LaunchTimeEstimate read(CompiledLaunch launch) {
            EmitterLaunch.TimeRange timing = launch.source().timeRange();
            double prewarm = launch.rules().prewarm(timing, false);
            double delay = launch.phaseStart() + Math.max(timing.spawnTime(), 0);
            boolean mayPersist = false;
            boolean holds = false;
            double heldTail = 0;
            double emission = emission(launch, launch.isOutro());
            List<Double> periods = new ArrayList<>(launch.isOutro() ? List.of() : periodsOf(launch));
            for (CompiledEmitter emitter : family(launch)) {
                boolean isHeld = emitter.source().holdUntilStopped() != null;
                boolean permanent = lifetime(emitter) >= FOR_EVER || isHeld;
                holds |= isHeld && !launch.isOutro();
                heldTail = Math.max(heldTail, isHeld ? finite(lifetime(emitter)) : 0);
                CompiledEmitter.SubEmitters children = emitter.subEmitters();
                mayPersist |= permanent || children.depthLimit() > MAX_DEPTH;
                if (permanent && children.periodic() != null) {
                    periods.add((double) children.interval());
                }
                for (CompiledLaunch child : children.all().toList()) {
                    if (emission(child, launch.isOutro()) >= FOR_EVER
                            && (permanent || !child.source().handover().follow())) {
                        mayPersist = true;
                        periods.addAll(periodsOf(child));
                    }
                }
            }
            double rampUp = loops(launch)
                    ? 0
                    : Math.max(transition(launch), launch.track().duration());
            if (sustains(launch) && (patternOf(launch) instanceof RateCurve || spawnsByCycle(launch))) {
                rampUp = Math.max(rampUp, timing.cycleLength());
            }
            boolean carried = emission > PlayRange.MAX_BUILD_UP
                    || (mayPersist && emitterOf(launch).source().space() == Emitter.Space.LOCAL);
            for (TransformTrack carrier : launch.parents().tracks()) {
                if (!carrier.loops()) {
                    rampUp = Math.max(rampUp, carrier.delay() + carrier.duration() - delay);
                } else if (carried) {
                    periods.add((double) carrier.duration());
                }
            }
            LaunchTimeEstimate estimate = new LaunchTimeEstimate(
                    delay - prewarm, emission, rampUp, tails[launch.emitter()], mayPersist, holds, periods);
            float stop = launch.parents().end();
            return launch.isOutro()
                    ? estimate.stoppedAt(estimate.end(), heldTail)
                    : Float.isFinite(stop) ? estimate.stoppedAt(stop, heldTail) : estimate;
        }

        /** Each emitter's tail when it is so many triggers deep, from the tails of those that are one deeper. */
        private double[] tailsAt(int depth, double[] deeper) {
            double[] result = new double[deeper.length];
            for (CompiledEmitter emitter : compiled.emitters()) {
                Trail trail = emitter.source().trailConfiguration();
                double after = trail == null ? 0 : trail.persistenceLifetime();
                if (depth < emitter.subEmitters().depthLimit()) {
                    for (CompiledLaunch child : emitter.subEmitters().all().toList()) {
                        double delay = Math.max(child.source().timeRange().spawnTime(), 0);
                        after = Math.max(after, delay + finite(emission(child, false)) + deeper[child.emitter()]);
                    }
                }
                Float hold = emitter.source().holdUntilStopped();
                result[emitter.index()] =
                        finite(lifetime(emitter)) * (hold == null ? 1 : FloatMath.saturate(hold)) + after;
            }
            return result;
        }

        /** Its emitter, and all that this can trigger. */
        private List<CompiledEmitter> family(CompiledLaunch launch) {
            Set<Integer> found = new LinkedHashSet<>(List.of(launch.emitter()));
            for (Deque<Integer> waiting = new ArrayDeque<>(found); !waiting.isEmpty(); ) {
                compiled.emitters()
                        .get(waiting.pop())
                        .subEmitters()
                        .all()
                        .map(CompiledLaunch::emitter)
                        .filter(found::add)
                        .forEach(waiting::add);
            }
            return found.stream().map(compiled.emitters()::get).toList();
        }

        /** An outro runs once, and so do its sub-emitters. */
        private double emission(CompiledLaunch launch, boolean isOutro) {
            if (loops(launch) && !isOutro) {
                return Double.POSITIVE_INFINITY;
            }
            double duration = sustains(launch) && !isOutro
                    ? Double.POSITIVE_INFINITY
                    : launch.rules().length(launch.source().timeRange());
            EmissionPattern pattern = patternOf(launch);
            double lastSpawn = pattern == null ? duration : FiniteEmission.endTimeOf(pattern);
            return Math.max(Math.min(duration, lastSpawn), 0);
        }

        /** A loop of an even stream has no period: one cycle of it looks like any other stretch. */
        private List<Double> periodsOf(CompiledLaunch launch) {
            if (loops(launch)) {
                boolean even = switch (patternOf(launch)) {
                    case ConstantRate _, RandomRate _, RateOverDistance _ ->
                        launch.track().duration() == 0 && !spawnsByCycle(launch);
                    case null, default -> false;
                };
                return even ? List.of() : List.of(launch.source().timeRange().cycleLength());
            }
            return switch (emission(launch, false) > PlayRange.MAX_BUILD_UP ? patternOf(launch) : null) {
                case PeriodicBurst bursts -> List.of((double) bursts.interval());
                case CountedBursts bursts -> List.of((double) bursts.interval());
                case RampedIntervalBursts bursts -> List.of((double) bursts.finalInterval());
                case null, default -> List.of();
            };
        }

        private double transition(CompiledLaunch launch) {
            return switch (patternOf(launch)) {
                case RampedRate ramp -> ramp.transitionDuration();
                case RampedIntervalBursts ramp -> ramp.transitionDuration();
                case null, default -> 0;
            };
        }

        private boolean spawnsByCycle(CompiledLaunch launch) {
            int id = emitterOf(launch).source().particleSpawnerId();
            return Asset.find(compiled.project().assets().particleSpawners(), id).stream()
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
                    .anyMatch(Reader::followsCycle);
        }

        private static boolean followsCycle(Generator<?> generator) {
            return switch (generator) {
                case OverEmitterLife<?> _, OncePerCycle _ -> true;
                case FromGradient gradient -> gradient.pick() == FromGradient.Source.OVER_EMITTER_LIFE;
                case ProductGenerator<?> product -> followsCycle(product.base()) || followsCycle(product.factor());
                default -> false;
            };
        }

        private @Nullable EmissionPattern patternOf(CompiledLaunch launch) {
            int id = emitterOf(launch).source().emissionPatternId();
            return Asset.find(compiled.project().assets().emissionPatterns(), id)
                    .map(Asset::value)
                    .orElse(null);
        }

        private CompiledEmitter emitterOf(CompiledLaunch launch) {
            return compiled.emitters().get(launch.emitter());
        }

        private static boolean loops(CompiledLaunch launch) {
            EmitterLaunch.TimeRange timing = launch.source().timeRange();
            return launch.rules().loops(timing) && launch.rules().length(timing) < FOR_EVER;
        }

        private static boolean sustains(CompiledLaunch launch) {
            EmitterLaunch.TimeRange timing = launch.source().timeRange();
            return launch.rules().canLoop() && timing.untilStopped() && !timing.loop();
        }

        private static double lifetime(CompiledEmitter emitter) {
            return emitter.gpuProgram().lifetimes().longest();
        }

        private static double finite(double seconds) {
            return seconds < FOR_EVER ? seconds : 0;
        }
    }
}
