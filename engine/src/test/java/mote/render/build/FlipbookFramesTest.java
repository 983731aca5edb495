package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;

import mote.render.element.Element;
import mote.simulation.dialect.mote.ShownBatch;
import mote.spi.Column;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlipbookFramesTest {
    @ParameterizedTest
    @ValueSource(ints = {10, 12, 15, 24, 30})
    void atTheRateOfItsStepsItShowsEveryFrameOnce(int rate) {
        FlipbookAnimation animation = new FlipbookAnimation(8, rate, null, false, false);
        float age = 0;
        for (int step = 1; step <= 20 * rate; step++) {
            age += 1f / rate;
            assertThat(element(animation, age, 0)[Element.FRAME])
                    .as("step %d", step)
                    .isEqualTo(step % 8);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2.25, 2, 3, 0.25",
        "6.5, 6, 0, 0.5",
        "7, 0, 1, 0",
        "-0.75, 6, 0, 0.25",
        "7000001, 1, 2, 0",
        "NaN, 0, 1, 0",
        "Infinity, 0, 1, 0"
    })
    void anyPhaseWrapsIntoTheSheet(float phase, float frame, float next, float blend) {
        float[] element = element(new FlipbookAnimation(7, 0, null, false, true), 0, phase);

        assertThat(new float[] {element[Element.FRAME], element[Element.NEXT_FRAME], element[Element.FRAME_BLEND]})
                .containsExactly(frame, next, blend);
    }

    private static float[] element(FlipbookAnimation animation, float age, float phase) {
        ShownBatch particle = new ShownBatch();
        particle.end = 1;
        particle.age = new float[] {age};
        particle.phase = new Column(1, 1);
        particle.phase.x()[0] = phase;
        ParticleRange range = new ParticleRange();
        range.end = 1;
        FlipbookFrames frames = new FlipbookFrames();
        frames.find(animation, particle);
        float[] element = new float[Element.STRIDE];
        frames.write(range, element);
        return element;
    }
}
