package mote.interop.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import mote.model.asset.Sound;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavDecoderTest {
    @ParameterizedTest
    @CsvSource({"8, 1", "16, 2", "24, 2", "32, 1"})
    void everyDepthGivesTheSameSoundAndOnlyItsDescriptionIsLost(int bits, int channels) throws IOException {
        Sound sound = decode(WavFiles.tone(bits, channels, "C:/Users/ann/boom"));

        assertThat(sound.seconds()).isEqualTo(0.5);
        assertThat((int) sound.samples()[4 * channels]).isCloseTo(16384, within(200));
        assertThat(sound.wav()).isEqualTo(WavFiles.tone(bits, channels, ""));
    }

    @Test
    void anotherFormatIsRefusedAndDamageNeverCrashes() {
        assertThatThrownBy(() -> decode("ID3 and then an MP3".getBytes(StandardCharsets.US_ASCII)))
                .hasMessage("it is not a WAV file");
        SplittableRandom random = new SplittableRandom(1);
        int refused = 0;
        for (int trial = 0; trial < 400; trial++) {
            byte[] file = Arrays.copyOf(WavFiles.tone(16, 1, "x"), random.nextInt(20, 200));
            file[random.nextInt(Math.min(file.length, 54))] = (byte) random.nextInt(256);
            try {
                assertThat(decode(file).seconds()).isPositive();
            } catch (IOException _) {
                refused++;
            }
        }
        assertThat(refused).isBetween(50, 350);
    }

    private static Sound decode(byte[] file) throws IOException {
        return new WavDecoder().decode(file, Path.of("sound.wav"), _ -> {});
    }
}
