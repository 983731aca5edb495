package mote.interop.confetti.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mote.base.math.Vec2;
import mote.module.visual.FadeIn;
import mote.module.visual.FadeOut;
import mote.module.visual.Flicker;
import mote.module.visual.GrowIn;
import mote.module.visual.LifetimePortion;
import mote.module.visual.ShrinkOut;
import mote.module.visual.SquashStretch;
import mote.spi.VisualBehavior;

/**
 * The only change of size or opacity over life that Confetti has: a linear rise from zero, a plateau, and a linear
 * fall.
 *
 * @param in the fraction of life that the rise takes, and {@code out} that of the fall
 * @param error the root mean squared error, as a fraction of the values that it was fitted to
 */
public record FadeFit(double in, double out, double error) {
    public static final FadeFit CONSTANT = new FadeFit(0, 0, 0);
    private static final int SAMPLES = 32;
    private static final int GRID = 40;

    /** The weighted least-squares fit to a function on 0..1. */
    public static FadeFit fit(DoubleUnaryOperator value, DoubleUnaryOperator weight) {
        double[] values = sampleTimes().map(value).toArray();
        double[] weights = sampleTimes().map(weight).toArray();
        FadeFit best = new FadeFit(0, 0, CONSTANT.error(values, weights));
        for (int in = 0; in <= GRID; in++) {
            for (int out = 0; in + out <= GRID; out++) {
                FadeFit ramps = new FadeFit((double) in / GRID, (double) out / GRID, 0);
                double error = ramps.error(values, weights);
                if (error < best.error - 1e-3) {
                    best = new FadeFit(ramps.in, ramps.out, error);
                }
            }
        }
        return best;
    }

    /** The fractions of life at which it samples. */
    static DoubleStream sampleTimes() {
        return IntStream.range(0, SAMPLES).mapToDouble(i -> (i + 0.5) / SAMPLES);
    }

    public double at(double moment) {
        return Math.min(in > 0 ? Math.min(moment / in, 1) : 1, out > 0 ? (1 - moment) / out : 1);
    }

    /** Factors for the values at its {@link #sampleTimes}, whose sum is then the height that fits them best. */
    double[] heightFactors(DoubleUnaryOperator weight) {
        double total = sampleTimes()
                .map(moment -> weight.applyAsDouble(moment) * at(moment) * at(moment))
                .sum();
        return sampleTimes()
                .map(moment -> weight.applyAsDouble(moment) * at(moment) / total)
                .toArray();
    }

    /** A rising ramp stays at its last partial value, unless a behaviour listed before it restores the full value. */
    List<VisualBehavior> ofSize() {
        return behaviors(new SquashStretch(new Vec2(0, 0), 0), GrowIn::new, ShrinkOut::new);
    }

    List<VisualBehavior> ofOpacity() {
        return behaviors(new Flicker(1, 1, 0), FadeIn::new, FadeOut::new);
    }

    private List<VisualBehavior> behaviors(
            VisualBehavior reset,
            Function<LifetimePortion, VisualBehavior> rise,
            Function<LifetimePortion, VisualBehavior> fall) {
        List<VisualBehavior> behaviors = new ArrayList<>();
        if (in > 0) {
            behaviors.add(reset);
            behaviors.add(rise.apply(new LifetimePortion((float) in, LifetimePortion.Space.NORMALIZED)));
        }
        if (out > 0) {
            behaviors.add(fall.apply(new LifetimePortion((float) out, LifetimePortion.Space.NORMALIZED)));
        }
        return behaviors;
    }

    private double error(double[] values, double[] weights) {
        double both = 0;
        double own = 0;
        double theirs = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double shape = at((i + 0.5) / SAMPLES);
            both += weights[i] * shape * values[i];
            own += weights[i] * shape * shape;
            theirs += weights[i] * values[i] * values[i];
        }
        return theirs > 0 ? Math.sqrt(Math.max(1 - both * both / (own * theirs), 0)) : 0;
    }
}
