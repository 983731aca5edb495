package mote.base.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SinCosTest {
    @ParameterizedTest
    @ValueSource(floats = {1e-3f, 7, 1000, 3e6f})
    void giveTheSameFloatsAsStrictMath(float range) {
        SplittableRandom random = new SplittableRandom(1);
        long differing = Stream.generate(() -> random.nextFloat(-range, range))
                .limit(200_000)
                .filter(angle -> FloatMath.sin(angle) != (float) StrictMath.sin(angle)
                        || FloatMath.cos(angle) != (float) StrictMath.cos(angle))
                .count();

        assertThat(differing).isZero();
    }

    @Test
    void whatIsNotFiniteGivesNaN() {
        assertThat(FloatMath.sin(Float.NaN)).isNaN();
        assertThat(FloatMath.cos(Float.NEGATIVE_INFINITY)).isNaN();
    }
}
