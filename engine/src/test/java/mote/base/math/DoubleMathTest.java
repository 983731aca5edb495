package mote.base.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class DoubleMathTest {
    private static final int SAMPLES = 100_000;
    private static final double[] SPECIAL = {
        0,
        -0.0,
        1,
        -1,
        2,
        3,
        -3,
        0.5,
        5,
        Float.MIN_VALUE,
        Float.MAX_VALUE,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    @Test
    void functionsOfOneFloatRoundAsStrictMathsDo() {
        check(StrictMath::sin, DoubleMath::sin);
        check(StrictMath::cos, DoubleMath::cos);
        check(StrictMath::tan, DoubleMath::tan);
        check(StrictMath::acos, DoubleMath::acos);
        check(StrictMath::exp, DoubleMath::exp);
        check(StrictMath::expm1, DoubleMath::expm1);
        check(StrictMath::log, DoubleMath::log);
        check(StrictMath::cbrt, DoubleMath::cbrt);
    }

    @Test
    void functionsOfTwoFloatsDoToo() {
        checkPairs(StrictMath::atan2, DoubleMath::atan2);
        checkPairs(StrictMath::pow, DoubleMath::pow);
    }

    private static void check(DoubleUnaryOperator strict, DoubleUnaryOperator own) {
        checkPairs((x, _) -> strict.applyAsDouble(x), (x, _) -> own.applyAsDouble(x));
    }

    private static void checkPairs(DoubleBinaryOperator strict, DoubleBinaryOperator own) {
        BiConsumer<Double, Double> compare = (x, y) -> assertEquals(
                (float) strict.applyAsDouble(x, y), (float) own.applyAsDouble(x, y), () -> "of " + x + " and " + y);
        for (double x : SPECIAL) {
            Arrays.stream(SPECIAL).forEach(y -> compare.accept(x, y));
        }
        Random random = new Random(1);
        for (int i = 0; i < SAMPLES; i++) {
            compare.accept((double) sample(random), (double) sample(random));
        }
    }

    /** A float of any size, or of an everyday one. */
    private static float sample(Random random) {
        return random.nextInt(4) == 0
                ? Float.intBitsToFloat(random.nextInt())
                : Math.scalb(random.nextFloat(-1, 1), random.nextInt(-2, 7));
    }
}
