package mote.simulation.particle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PlaybackMotionTest {
    private final PlaybackMotion motion = new PlaybackMotion();
    private final Placement placement = new Placement();
    private final CarrierOffset offset = new CarrierOffset();

    /** Where it was when its last step began. */
    private float previousX;

    @Test
    void theCarrierOffsetLeadsToTheDestinationAfterAnyFrames() {
        Random random = new Random(1);
        float x = 0;
        for (int frame = 0; frame < 2000; frame++) {
            x = random.nextInt(3) == 0 ? random.nextFloat(-9, 9) : x;
            if (random.nextInt(10) == 0) {
                motion.jump();
            }
            int steps = random.nextInt(3);
            playFrame(x, steps, random.nextBoolean() ? 1 : 0.8f, steps > 0 || random.nextBoolean());

            for (float lag : new float[] {0, 0.25f}) {
                float[] drawn = {motion.transform.position[0] * (1 - lag) + previousX * lag, 0, 0};
                motion.findCarrierOffset(lag, true, offset);
                offset.apply(drawn, 1);
                assertThat(drawn[0]).as("frame %d, lag %s", frame, lag).isCloseTo(x, within(1e-4f));
            }
        }
    }

    @Test
    void oneThatHasArrivedNeedsAnOffsetOnlyBetweenStepsAndOneThatStandsNeedsNone() {
        playFrame(1, 1, 1, true);
        assertThat(motion.mayHaveCarrierOffset(0)).isFalse();
        assertThat(motion.mayHaveCarrierOffset(0.5f)).isTrue();

        playFrame(1, 1, 1, true);
        assertThat(motion.mayHaveCarrierOffset(0.5f)).isFalse();
    }

    /** The last step ends at a fraction of the frame. */
    private void playFrame(float x, int steps, float fraction, boolean takesTime) {
        placement.moveTo(x, 0, 0);
        motion.setDestination(placement, null);
        for (int step = 1; step <= steps; step++) {
            float before = motion.transform.position[0];
            motion.step(fraction * step / steps);
            previousX = motion.jumped() ? x : before;
        }
        motion.endFrame(takesTime);
    }
}
