package mote.kernel.curve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import mote.base.cache.TableCache;
import mote.base.math.ColumnMath;
import mote.spi.Column;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A range gets the same bits as its particles would one by one, from evenly spaced samples and from those at keys. */
class TableSamplerTest {
    private static final int COUNT = 200;
    private static final float[] INPUTS = {
        Float.NaN, Float.NEGATIVE_INFINITY, -1, -0f, 0, 0.3f, Math.nextDown(1f), 1, 2, Float.POSITIVE_INFINITY
    };

    private final TableSampler sampler = new TableSampler(COUNT);

    @ParameterizedTest
    @CsvSource({"0.5, false", "0.0001, true"})
    void aPairOfCurves(float rise, boolean hasKnots) {
        LookupTable table = LookupTable.of(
                new Curve(List.of(key(0.3f, 1), key(0.3f + rise, 5)), List.of(key(0, -2), key(1, 3)), 256));
        float[] inputs = inputs();
        float[] values = sampler.sample(table, inputs, 0, COUNT);

        assertThat(table.times() != null).isEqualTo(hasKnots);
        for (int i = 0; i < COUNT; i++) {
            assertThat(List.of(values[i], sampler.sampleSecond(table, i)))
                    .as("at %s", inputs[i])
                    .containsExactly(table.at(0, inputs[i]), table.at(1, inputs[i]));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.5, false", "0.0001, true"})
    void aGradient(float rise, boolean hasKnots) {
        LookupTable table = LookupTable.of(
                new Gradient(
                        List.of(
                                new Gradient.ColorStop(0.3f, new Gradient.Rgb(1, 0.5f, 0.2f)),
                                new Gradient.ColorStop(0.3f + rise, new Gradient.Rgb(4, 2, 0.9f))),
                        List.of(new Gradient.AlphaStop(0, 1), new Gradient.AlphaStop(1, 0)),
                        256),
                new TableCache());
        float[] inputs = inputs();
        Column colors = new Column(4, COUNT);
        ColumnMath.fill(colors, 0, COUNT, 3);
        sampler.multiply(table, inputs, colors, 0, COUNT);

        assertThat(table.times() != null).isEqualTo(hasKnots);
        for (int i = 0; i < COUNT; i++) {
            for (int component = 0; component < 4; component++) {
                assertThat(colors.lane(component)[i])
                        .as("at %s", inputs[i])
                        .isEqualTo(3 * table.at(component, inputs[i]));
            }
        }
    }

    private static float[] inputs() {
        Random random = new Random(1);
        float[] inputs = new float[COUNT];
        for (int i = 0; i < COUNT; i++) {
            inputs[i] = i < INPUTS.length ? INPUTS[i] : random.nextFloat();
        }
        return inputs;
    }

    private static Curve.Key key(float time, float value) {
        return new Curve.Key(time, value, Curve.Interpolation.LINEAR, 0, 0, 1 / 3f, 1 / 3f, false);
    }
}
