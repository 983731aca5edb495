package mote.film;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mote.math.Srgb;
import org.junit.jupiter.api.Test;

class RoundingTest {
    private static final double[] LIGHTS = IntStream.range(0, 256)
            .mapToDouble(signal -> Srgb.decode(signal / 255.0))
            .toArray();

    @Test
    void noOtherBytesShowDarkSmokeBetterAndTheWorstAreFourOff() {
        int worst = 0;
        for (int dim = 0; dim < 12; dim++) {
            for (int clear = 0; clear < 40; clear++) {
                float[] plate = {
                    (float) LIGHTS[dim], (float) LIGHTS[dim], (float) LIGHTS[dim], 1 - (float) LIGHTS[clear]
                };
                byte[] rgba = new Plate(1, 1, plate).round(Finish.Alpha.PREMULTIPLIED, Depth.EIGHT);

                int error = Rounding.improve(plate, rgba);

                int least = IntStream.range(0, 32 * 16)
                        .map(pair -> errorOf(plate, pair % 32, 255 - pair / 32))
                        .min()
                        .orElseThrow();
                assertThat(errorOf(plate, rgba[0] & 0xFF, rgba[3] & 0xFF))
                        .isEqualTo(error)
                        .isLessThanOrEqualTo(Math.max(least, 1));
                worst = Math.max(worst, error);
            }
        }
        assertThat(worst).isEqualTo(4);
    }

    private static int errorOf(float[] plate, int signal, int alpha) {
        return DoubleStream.of(0, LIGHTS[128], 1)
                .mapToInt(behind -> Math.abs(shown(LIGHTS[signal] + behind * (1 - alpha / 255.0))
                        - shown(plate[0] + behind * (1 - plate[3]))))
                .max()
                .orElseThrow();
    }

    private static int shown(double light) {
        return Signal.of((float) light) & 0xFF;
    }
}
