package mote.module.spline;

import mote.base.math.DoubleMath;
import mote.base.math.FloatMath;
import mote.spi.ModuleType;

/** The standard easings. Each constant is a module type: {@code EASE_IN_CUBIC} is {@code EaseInCubic} in files. */
@ModuleType(name = "Ease", help = "A standard easing. Its input is clamped to 0..1.")
public enum StandardEasing implements Easing {
    EASE_LINEAR(End.IN, Shape.LINEAR),
    EASE_SMOOTHSTEP(End.IN, Shape.SMOOTHSTEP),
    EASE_SMOOTHERSTEP(End.IN, Shape.SMOOTHERSTEP),
    EASE_IN_QUADRATIC(End.IN, Shape.QUADRATIC),
    EASE_OUT_QUADRATIC(End.OUT, Shape.QUADRATIC),
    EASE_IN_OUT_QUADRATIC(End.BOTH, Shape.QUADRATIC),
    EASE_IN_CUBIC(End.IN, Shape.CUBIC),
    EASE_OUT_CUBIC(End.OUT, Shape.CUBIC),
    EASE_IN_OUT_CUBIC(End.BOTH, Shape.CUBIC),
    EASE_IN_QUARTIC(End.IN, Shape.QUARTIC),
    EASE_OUT_QUARTIC(End.OUT, Shape.QUARTIC),
    EASE_IN_OUT_QUARTIC(End.BOTH, Shape.QUARTIC),
    EASE_IN_QUINTIC(End.IN, Shape.QUINTIC),
    EASE_OUT_QUINTIC(End.OUT, Shape.QUINTIC),
    EASE_IN_OUT_QUINTIC(End.BOTH, Shape.QUINTIC),
    EASE_IN_SINE(End.IN, Shape.SINE),
    EASE_OUT_SINE(End.OUT, Shape.SINE),
    EASE_IN_OUT_SINE(End.BOTH, Shape.SINE),
    EASE_IN_CIRCULAR(End.IN, Shape.CIRCULAR),
    EASE_OUT_CIRCULAR(End.OUT, Shape.CIRCULAR),
    EASE_IN_OUT_CIRCULAR(End.BOTH, Shape.CIRCULAR),
    EASE_IN_EXPONENTIAL(End.IN, Shape.EXPONENTIAL),
    EASE_OUT_EXPONENTIAL(End.OUT, Shape.EXPONENTIAL),
    EASE_IN_OUT_EXPONENTIAL(End.BOTH, Shape.EXPONENTIAL),
    EASE_IN_BACK(End.IN, Shape.BACK),
    EASE_OUT_BACK(End.OUT, Shape.BACK),
    EASE_IN_OUT_BACK(End.BOTH, Shape.FURTHER_BACK),
    EASE_IN_ELASTIC(End.IN, Shape.ELASTIC),
    EASE_OUT_ELASTIC(End.OUT, Shape.ELASTIC),
    EASE_IN_OUT_ELASTIC(End.BOTH, Shape.SLOWER_ELASTIC),
    EASE_IN_BOUNCE(End.IN, Shape.FAULTY_BOUNCE),
    EASE_OUT_BOUNCE(End.OUT, Shape.BOUNCE),
    EASE_IN_OUT_BOUNCE(End.BOTH, Shape.BOUNCE);

    private enum End {
        IN,
        OUT,
        BOTH
    }

    /** Each is the "in" form of its family. */
    private enum Shape {
        LINEAR,
        SMOOTHSTEP,
        SMOOTHERSTEP,
        QUADRATIC,
        CUBIC,
        QUARTIC,
        QUINTIC,
        SINE,
        CIRCULAR,
        EXPONENTIAL,
        BACK,
        FURTHER_BACK,
        ELASTIC,
        SLOWER_ELASTIC,
        BOUNCE,
        FAULTY_BOUNCE
    }

    private static final double OVERSHOOT = 1.70158;
    private static final double BOUNCE_GRAVITY = 7.5625;

    private final End end;
    private final Shape shape;

    StandardEasing(End end, Shape shape) {
        this.end = end;
        this.shape = shape;
    }

    @Override
    public SplineFunction function() {
        return input -> {
            double t = FloatMath.saturate(input);
            return (float)
                    switch (end) {
                        case IN -> in(t);
                        case OUT -> 1 - in(1 - t);
                        case BOTH -> t < 0.5 ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
                    };
        };
    }

    private double in(double t) {
        return switch (shape) {
            case LINEAR -> t;
            case SMOOTHSTEP -> t * t * (3 - 2 * t);
            case SMOOTHERSTEP -> t * t * t * (6 * t * t - 15 * t + 10);
            case QUADRATIC -> t * t;
            case CUBIC -> t * t * t;
            case QUARTIC -> t * t * t * t;
            case QUINTIC -> t * t * t * t * t;
            case SINE -> 1 - DoubleMath.cos(Math.PI * t / 2);
            case CIRCULAR -> 1 - Math.sqrt(1 - t * t);
            case EXPONENTIAL -> exponential(t);
            case BACK -> back(t, OVERSHOOT);
            case FURTHER_BACK -> back(t, OVERSHOOT * 1.525);
            case ELASTIC -> elastic(t, 10.75, 3);
            case SLOWER_ELASTIC -> elastic(t, 11.125, 4.5);
            case BOUNCE -> 1 - bounce(1 - t);
            case FAULTY_BOUNCE ->
                1 - t >= 1 / 2.75 && 1 - t < 2 / 2.75
                        ? 1 - (BOUNCE_GRAVITY * (t - 1.5 / 2.75) * (1 - t) + 0.75)
                        : 1 - bounce(1 - t);
        };
    }

    private static double exponential(double t) {
        return t == 0 ? 0 : DoubleMath.pow(2, 10 * t - 10);
    }

    private static double back(double t, double overshoot) {
        return (overshoot + 1) * t * t * t - overshoot * t * t;
    }

    private static double elastic(double t, double shift, double period) {
        return t == 1 ? 1 : -exponential(t) * DoubleMath.sin((10 * t - shift) * 2 * Math.PI / period);
    }

    private static double bounce(double x) {
        if (x < 1 / 2.75) {
            return arc(x, 0, 0);
        } else if (x < 2 / 2.75) {
            return arc(x, 1.5, 0.75);
        }
        return x < 2.5 / 2.75 ? arc(x, 2.25, 0.9375) : arc(x, 2.625, 0.984375);
    }

    private static double arc(double x, double center, double floor) {
        double fromCenter = x - center / 2.75;
        return BOUNCE_GRAVITY * fromCenter * fromCenter + floor;
    }
}
