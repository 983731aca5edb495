package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;

import mote.render.element.Element;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlipbookAnimationTest {
    @ParameterizedTest
    @ValueSource(ints = {10, 12, 15, 24, 30})
    void atTheRateOfItsStepsItShowsEveryFrameOnce(int rate) {
        FlipbookAnimation animation = new FlipbookAnimation(8, rate, null, false, false);
        float[] element = new float[Element.STRIDE];
        float age = 0;
        for (int step = 1; step <= 20 * rate; step++) {
            age += 1f / rate;
            animation.writeFrames(0, age, 100, 0, element, 0);
            assertThat(element[Element.FRAME]).as("step %d", step).isEqualTo(step % 8);
        }
    }
}
