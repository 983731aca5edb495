package mote.kernel.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import mote.base.cache.TableCache;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LookupTableTest {
    @ParameterizedTest
    @ValueSource(floats = {1e-2f, 1e-3f, 1e-4f, 1e-6f})
    void aSpikeOfAnyWidthIsKept(float width) {
        for (Curve.Interpolation interpolation : Curve.Interpolation.values()) {
            List<Curve.Key> keys = List.of(
                    key(0, 0, interpolation),
                    key(0.25f, 0, interpolation),
                    key(0.25f + width, 1, interpolation),
                    key(0.25f + 3 * width, 0, interpolation),
                    key(0.9f, 0, interpolation),
                    key(1, 100, interpolation));
            LookupTable table = LookupTable.of(new Curve(keys, null, 256));

            for (int i = -10; i <= 40; i++) {
                float time = 0.25f + width * i / 10;
                assertThat(table.at(0, time))
                        .as("%s at %s", interpolation, time)
                        .isCloseTo(Curve.valueAt(keys, time), within(0.02f));
            }
        }
    }

    @Test
    void aConstantKeyJumpsAtTheNextKeyAndNotBefore() {
        LookupTable table = LookupTable.of(new Curve(
                List.of(key(0, 1, Curve.Interpolation.LINEAR)),
                List.of(
                        key(0, 0, Curve.Interpolation.CONSTANT),
                        key(0.3f, 5, Curve.Interpolation.CONSTANT),
                        key(1, 7, Curve.Interpolation.CONSTANT)),
                256));

        assertThat(List.of(Float.NaN, -1f, Math.nextDown(0.3f), 0.3f, 0.9999f, 1f, 2f))
                .map(time -> table.between(time, 1))
                .containsExactly(0f, 0f, 0f, 5f, 5f, 7f, 7f);
    }

    @Test
    void aGradientKeepsANarrowBandAndAHardEdge() {
        Gradient gradient = new Gradient(
                List.of(red(0.5f, 0), red(0.5002f, 8), red(0.5004f, 0)),
                List.of(new Gradient.AlphaStop(0.7f, 1), new Gradient.AlphaStop(0.7f, 0)),
                256);
        LookupTable table = LookupTable.of(gradient, new TableCache());

        assertThat(table.at(0, 0.5002f)).isEqualTo(8);
        assertThat(table.at(0, 0.501f)).isZero();
        assertThat(table.at(3, 0.6999f)).isEqualTo(1);
        assertThat(table.at(3, 0.7f)).isZero();
    }

    @Test
    void aGentleCurveKeepsItsEvenSamples() {
        LookupTable table = LookupTable.of(new Curve(
                List.of(
                        key(0, 0, Curve.Interpolation.BEZIER),
                        key(0.3f, 1, Curve.Interpolation.LINEAR),
                        key(1, 0, Curve.Interpolation.LINEAR)),
                null,
                256));

        assertThat(table.times()).isNull();
    }

    @Test
    void aTableGrowsOnlyWithItsKeys() {
        List<Curve.Key> keys = IntStream.range(0, 20_000)
                .mapToObj(i -> key(i / 20_000f, i % 2, Curve.Interpolation.BEZIER))
                .toList();
        LookupTable table = LookupTable.of(new Curve(keys, null, 256));

        assertThat(table.samples()[0]).hasSizeLessThan(3 * keys.size());
        assertThat(keys).allMatch(key -> table.at(0, key.time()) == key.value());
    }

    private static Curve.Key key(float time, float value, Curve.Interpolation interpolation) {
        return new Curve.Key(time, value, interpolation, 0, 0, 1 / 3f, 1 / 3f, false);
    }

    private static Gradient.ColorStop red(float time, float red) {
        return new Gradient.ColorStop(time, new Gradient.Rgb(red, 0, 0));
    }
}
