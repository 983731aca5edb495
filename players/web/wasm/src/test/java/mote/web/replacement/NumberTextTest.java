package mote.web.replacement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumberTextTest {
    @Test
    void floatsAreWrittenAsTheJvmWritesThem() {
        Random random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            assertSame(Float.intBitsToFloat(random.nextInt()));
            assertSame(random.nextInt(100_000) / 1024f);
            assertSame(random.nextInt(100_000) / 1000f);
        }
        for (int exponent = -149; exponent < 128; exponent++) {
            assertSame(Math.scalb(1f, exponent));
        }
        for (int exponent = -45; exponent < 39; exponent++) {
            float power = Float.parseFloat("1e" + exponent);
            List.of(Math.nextDown(power), power, Math.nextUp(power)).forEach(NumberTextTest::assertSame);
        }
    }

    @Test
    void doublesOfEveryDaySizesAreToo() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double value = random.nextInt() / 10_000.0;
            assertThat(NumberText.append(new StringBuilder(), value)).hasToString(Double.toString(value));
        }
    }

    private static void assertSame(float value) {
        assertEquals(
                Float.toString(value),
                NumberText.append(new StringBuilder(), value).toString());
    }
}
