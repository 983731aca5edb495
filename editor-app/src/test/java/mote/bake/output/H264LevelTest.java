package mote.bake.output;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class H264LevelTest {
    @ParameterizedTest
    @CsvSource({
        "640, 360, 30, 5, 30",
        "1280, 720, 30, 5, 31",
        "1280, 720, 60, 5, 32",
        "1920, 1080, 30, 5, 40",
        "1920, 1080, 30, 30, 41",
        "1920, 1080, 60, 5, 42",
        "2560, 1440, 30, 5, 50",
        "3840, 2160, 30, 5, 51",
        "3840, 2160, 60, 5, 52",
        "7680, 4320, 30, 5, 60",
        "4096, 16, 30, 5, 40"
    })
    void isTheLowestThatHoldsTheSizeTheRateAndTheBits(int width, int height, int rate, int megabits, int code) {
        assertThat(H264Level.of(width, height, rate, megabits * 1e6)
                        .orElseThrow()
                        .code())
                .isEqualTo(code);
    }
}
