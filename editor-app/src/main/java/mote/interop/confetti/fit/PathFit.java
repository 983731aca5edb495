package mote.interop.confetti.fit;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.interop.confetti.analysis.AuthoredEmitter;
import mote.interop.confetti.analysis.Cohort;
import mote.interop.confetti.analysis.EmitterAnalysis;
import mote.interop.confetti.analysis.JomlConversions;
import mote.module.motion.PathMotion;
import mote.module.spline.LineInterpolator;
import mote.module.spline.SegmentChainInterpolator;
import mote.spi.MotionBehavior;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Fits paths to movement that Confetti cannot simulate. */
public final class PathFit {
    private static final int MAX_LEGS = 64;
    /** Legs a second of an emitter's path, and the seconds for which a looping one is written out. */
    private static final int LEGS_PER_SECOND = 20;

    private static final int MAX_SECONDS = 60;

    private PathFit() {}

    /** A cohort's motions: those that Confetti has, and a path for the cohort's mean detour. */
    public static List<MotionBehavior> of(EmitterAnalysis analysis, Cohort cohort) {
        List<MotionBehavior> own =
                analysis.source().motionsInConfetti(analysis.source().emitter().motionBehaviorIds());
        return analysis.hasDetours()
                ? Stream.concat(own.stream(), Stream.of(detour(cohort))).toList()
                : own;
    }

    private static MotionBehavior detour(Cohort cohort) {
        int legs = Math.clamp(Math.round(cohort.span() * LEGS_PER_SECOND), 2, MAX_LEGS);
        double first = AuthoredEmitter.STEP / cohort.span();
        return through(legs, cohort.span(), fraction -> cohort.centre(recording -> recording.detour(fraction + first)));
    }

    /** The path of an emitter's keyframes from some seconds on, relative to its start. Empty if they do not move it. */
    public static Optional<MotionBehavior> ofKeyframes(AuthoredEmitter source, double from) {
        if (!source.hasKeyframes() || !source.spawnsAtEmitter()) {
            return Optional.empty();
        }
        double seconds =
                source.timing().loop() ? MAX_SECONDS : Math.min(source.timing().cycleLength(), MAX_SECONDS);
        Vector3fc start = source.placementAt(0).place();
        PathMotion path = through(
                (int) Math.max(seconds * LEGS_PER_SECOND, MAX_LEGS / 4.0),
                seconds,
                fraction ->
                        source.placementAt(from + fraction * seconds).place().sub(start, new Vector3f()));
        return path.path().stream().allMatch(point -> point.length() == 0) ? Optional.empty() : Optional.of(path);
    }

    /** Returns a spline through evenly timed points. It has no easing, which would confine it to its first leg. */
    private static PathMotion through(int legs, double seconds, DoubleFunction<Vector3fc> point) {
        return new PathMotion(
                IntStream.rangeClosed(0, legs)
                        .mapToObj(leg -> JomlConversions.rounded(point.apply((double) leg / legs)))
                        .toList(),
                new SegmentChainInterpolator(new LineInterpolator()),
                null,
                JomlConversions.rounded(legs / seconds));
    }
}
