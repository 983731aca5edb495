package mote.interop.confetti.analysis;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mote.kernel.curve.Curve;
import mote.kernel.schema.RecordCopies;
import mote.model.project.EmitterLaunch;
import mote.module.emission.CombinedEmission;
import mote.module.emission.ConstantRate;
import mote.module.emission.FiniteEmission;
import mote.module.emission.PeriodicBurst;
import mote.module.emission.RampedIntervalBursts;
import mote.module.emission.RampedRate;
import mote.module.emission.RateCurve;
import mote.spi.EmissionPattern;
import org.jspecify.annotations.Nullable;

/**
 * A part of a launch that runs once or loops, which is all that the lowering writes. A launch that emits until it is
 * stopped is two: its duration, and a loop of what it does after that.
 *
 * @param offset seconds from the launch's start to its own
 * @param isPastDuration whether curves over the emitter's life are at their ends
 */
public record EmissionSpan(
        EmissionPattern pattern, EmitterLaunch.TimeRange timing, double offset, boolean isPastDuration) {
    /** The seconds of an even stream that are measured. */
    private static final float STREAM_CYCLE = 4;

    /** An outro runs once. */
    public static List<EmissionSpan> of(EmissionPattern pattern, EmitterLaunch.TimeRange timing, boolean isOutro) {
        if (isOutro || timing.loop() || !timing.untilStopped()) {
            return List.of(
                    new EmissionSpan(pattern, RecordCopies.with(timing, "loop", timing.loop() && !isOutro), 0, false));
        }
        float settled = (float) Math.max(settlingTime(pattern, timing.cycleLength()), timing.cycleLength());
        EmissionSpan intro = new EmissionSpan(pattern, RecordCopies.with(timing, "duration", settled), 0, false);
        EmissionPattern last = finalPattern(pattern);
        if (last == null) {
            return List.of(intro);
        }
        float cycle = last instanceof PeriodicBurst bursts && bursts.interval() >= AuthoredEmitter.STEP
                ? bursts.interval()
                : STREAM_CYCLE;
        EmitterLaunch.TimeRange loop = RecordCopies.with(
                timing, Map.of("duration", cycle, "loop", true, "prewarm", Math.max(timing.prewarm() - settled, 0)));
        return timing.prewarm() >= settled
                ? List.of(new EmissionSpan(last, loop, 0, true))
                : List.of(intro, new EmissionSpan(last, loop, settled, true));
    }

    /** Returns the seconds after which it has become its {@link #finalPattern}. */
    private static double settlingTime(EmissionPattern pattern, double duration) {
        return switch (pattern) {
            case PeriodicBurst bursts
            when bursts.interval() > 0 -> bursts.interval() * Math.ceil(duration / bursts.interval() - 1e-4);
            case FiniteEmission finite -> finite.endTime() + AuthoredEmitter.STEP;
            case RampedRate ramp -> ramp.transitionDuration();
            case RampedIntervalBursts ramp -> ramp.transitionDuration();
            case CombinedEmission(List<EmissionPattern> parts) ->
                parts.stream()
                        .mapToDouble(part -> settlingTime(part, duration))
                        .max()
                        .orElse(0);
            default -> duration;
        };
    }

    /** Returns what it goes on to spawn for ever, or null for nothing. */
    private static @Nullable EmissionPattern finalPattern(EmissionPattern pattern) {
        return switch (pattern) {
            case FiniteEmission _ -> null;
            case RateCurve(float rate, Curve curve) ->
                new ConstantRate(rate * Curve.valueAt(Curve.sorted(curve.keys()), 1));
            case RampedRate ramp -> new ConstantRate(ramp.finalRate());
            case RampedIntervalBursts ramp -> new PeriodicBurst(ramp.count(), ramp.finalInterval());
            case CombinedEmission(List<EmissionPattern> parts) ->
                new CombinedEmission(parts.stream()
                        .flatMap(part -> Stream.ofNullable(finalPattern(part)))
                        .toList());
            default -> pattern;
        };
    }
}
