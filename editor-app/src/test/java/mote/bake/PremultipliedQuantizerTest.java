package mote.bake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import mote.base.math.Srgb;
import org.junit.jupiter.api.Test;

class PremultipliedQuantizerTest {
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
                byte[] rgba = new LinearFrame(1, 1, plate).round(AlphaMode.Alpha.PREMULTIPLIED, BitDepth.EIGHT);

                int error = PremultipliedQuantizer.improve(plate, rgba);

                int min = IntStream.range(0, 32 * 16)
                        .map(pair -> errorOf(plate, pair % 32, 255 - pair / 32))
                        .min()
                        .orElseThrow();
                assertThat(errorOf(plate, rgba[0] & 0xFF, rgba[3] & 0xFF))
                        .isEqualTo(error)
                        .isLessThanOrEqualTo(Math.max(min, 1));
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
        return SrgbTables.of((float) light) & 0xFF;
    }
}
