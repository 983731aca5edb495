package mote.lowering.fit;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.lowering.study.Cohort;
import mote.lowering.study.Study;
import mote.lowering.study.Subject;
import mote.lowering.study.Vectors;
import mote.motion.PathMotion;
import mote.spi.MotionBehavior;
import mote.spline.BSpline;
import mote.spline.Line;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Paths that stand in for movement that Confetti cannot work out. */
public final class Routes {
    private static final int MOST_LEGS = 64;
    /** Legs a second of an emitter's path, and the seconds for which a looping one is written out. */
    private static final int LEGS_A_SECOND = 20;

    private static final int LONGEST = 60;

    private Routes() {}

    /** A cohort's motions: those that Confetti has, and the way that it strays from its course, on average. */
    public static List<MotionBehavior> of(Study study, Cohort cohort) {
        List<MotionBehavior> own =
                study.subject().motionsInConfetti(study.subject().emitter().motionBehaviorIds());
        return study.hasDetours()
                ? Stream.concat(own.stream(), Stream.of(detour(cohort))).toList()
                : own;
    }

    private static MotionBehavior detour(Cohort cohort) {
        int legs = Math.clamp(Math.round(cohort.span() * LEGS_A_SECOND), 2, MOST_LEGS);
        double first = Subject.STEP / cohort.span();
        return through(legs, cohort.span(), share -> cohort.centre(life -> life.detour(share + first)));
    }

    /** Where keys take an emitter from where it starts, from some seconds on. Empty if they take it nowhere. */
    public static Optional<MotionBehavior> journey(Subject subject, double from) {
        if (!subject.isKeyed() || !subject.isPlaced()) {
            return Optional.empty();
        }
        double seconds =
                subject.timing().loop() ? LONGEST : Math.min(subject.timing().round(), LONGEST);
        Vector3fc start = subject.standAt(0).place();
        PathMotion path = through(
                (int) Math.max(seconds * LEGS_A_SECOND, MOST_LEGS / 4.0),
                seconds,
                share -> subject.standAt(from + share * seconds).place().sub(start, new Vector3f()));
        return path.path().stream().allMatch(point -> point.length() == 0) ? Optional.empty() : Optional.of(path);
    }

    /** Without an easing, which would confine the spline to its first leg. */
    private static PathMotion through(int legs, double seconds, DoubleFunction<Vector3fc> point) {
        return new PathMotion(
                IntStream.rangeClosed(0, legs)
                        .mapToObj(leg -> Vectors.rounded(point.apply((double) leg / legs)))
                        .toList(),
                new BSpline(new Line()),
                null,
                Vectors.rounded(legs / seconds));
    }
}
