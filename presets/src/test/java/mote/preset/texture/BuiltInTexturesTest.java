package mote.preset.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInTexturesTest {
    static List<BuiltInTexture> all() {
        return BuiltInTextures.all();
    }

    static Stream<BuiltInTexture> sprites() {
        return all().stream()
                .filter(texture -> !Set.of("noise", "noise-cells", "noise-streaks", "hexagons", "streak", "curtain")
                        .contains(texture.name()));
    }

    static Stream<BuiltInTexture> tintable() {
        return all().stream().filter(texture -> !Set.of("distortion", "logo").contains(texture.name()));
    }

    @ParameterizedTest
    @MethodSource("all")
    void isFoundByNameAndGeneratedOnce(BuiltInTexture texture) {
        assertThat(BuiltInTextures.named(texture.name())).containsSame(texture.pixels());
    }

    /**
     * Exports and image-shaped emitters depend on every bit. Update the hash only when a texture is changed on purpose.
     */
    @Test
    void isTheSameOnEveryMachine() {
        assertThat(all().stream().map(BuiltInTexture::pixels).toList().hashCode())
                .isEqualTo(-918289008);
    }

    @Test
    void anUnknownNameIsEmpty() {
        assertThat(BuiltInTextures.named("Glow")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("sprites")
    void isClearAtEveryCellsEdgeAndSolidSomewhere(BuiltInTexture texture) {
        RgbaImage pixels = texture.pixels();
        int width = pixels.width() / texture.columns();
        int height = pixels.height() / texture.rows();
        int atEdge = 0;
        int anywhere = 0;
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                anywhere = Math.max(anywhere, pixels.channel(x, y, 3));
                if ((x + 1) % width < 2 || (y + 1) % height < 2) {
                    atEdge = Math.max(atEdge, pixels.channel(x, y, 3));
                }
            }
        }
        assertThat(atEdge).isZero();
        assertThat(anywhere).isGreaterThan(240);
    }

    @ParameterizedTest
    @MethodSource("tintable")
    void isGrey(BuiltInTexture texture) {
        IntBuffer texels = texture.pixels().bytes().asIntBuffer();
        assertThat(IntStream.range(0, texels.limit())
                        .map(i -> texels.get(i) >>> 8)
                        .allMatch(rgb -> rgb == (rgb & 0xFF) * 0x010101))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"flame", "bird"})
    void loopsWithoutAJump(String name) {
        BuiltInTexture texture = texture(name);
        int last = texture.columns() * texture.rows() - 1;
        long largestStep = IntStream.range(0, last)
                .mapToLong(frame -> difference(texture, frame, frame + 1))
                .max()
                .orElseThrow();
        assertThat(difference(texture, last, 0)).isPositive().isLessThanOrEqualTo(largestStep);
    }

    @ParameterizedTest
    @ValueSource(strings = {"smoke", "fireball"})
    void thinsAwayByItsLastFrame(String name) {
        assertThat(Arrays.stream(alphas(texture(name), 63)).max().orElseThrow()).isLessThan(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"noise", "noise-cells", "noise-streaks", "hexagons"})
    void noiseTiles(String name) {
        RgbaImage noise = texture(name).pixels();
        int last = noise.width() - 1;
        for (int i = 0; i <= last; i++) {
            assertThat(noise.channel(0, i, 0)).isCloseTo(noise.channel(last, i, 0), within(20));
            assertThat(noise.channel(i, 0, 0)).isCloseTo(noise.channel(i, last, 0), within(20));
        }
    }

    @Test
    void theStreakIsEvenAlongItsLength() {
        RgbaImage streak = texture("streak").pixels();
        assertThat(streak.channel(0, 0, 3)).isZero();
        for (int x = 0; x < streak.width(); x++) {
            assertThat(streak.channel(x, 0, 3)).isCloseTo(streak.channel(x, streak.height() - 1, 3), within(1));
        }
    }

    private static BuiltInTexture texture(String name) {
        return all().stream()
                .filter(texture -> texture.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static long difference(BuiltInTexture texture, int frame, int other) {
        int[] first = alphas(texture, frame);
        int[] second = alphas(texture, other);
        return IntStream.range(0, first.length)
                .mapToLong(i -> Math.abs(first[i] - second[i]))
                .sum();
    }

    private static int[] alphas(BuiltInTexture texture, int frame) {
        RgbaImage pixels = texture.pixels();
        int width = pixels.width() / texture.columns();
        int height = pixels.height() / texture.rows();
        int left = frame % texture.columns() * width;
        int top = frame / texture.columns() * height;
        return IntStream.range(0, width * height)
                .map(i -> pixels.channel(left + i % width, top + i / width, 3))
                .toArray();
    }
}
