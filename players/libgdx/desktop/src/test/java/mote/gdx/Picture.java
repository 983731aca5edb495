package mote.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.utils.ScreenUtils;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Red, green and blue from 0 to 255, with the bottom row first. */
public final class Picture {
    private final int width;
    private final int[] values;

    private Picture(int width, int[] values) {
        this.width = width;
        this.values = values;
    }

    /** Reads the bound framebuffer. */
    public static Picture read() {
        int size = TestWindow.SIZE;
        byte[] rgba = ScreenUtils.getFrameBufferPixels(0, 0, size, size, false);
        return new Picture(
                size,
                IntStream.range(0, rgba.length)
                        .filter(i -> i % 4 < 3)
                        .map(i -> rgba[i] & 255)
                        .toArray());
    }

    public static Picture read(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        int width = image.getWidth();
        return new Picture(
                width,
                IntStream.range(0, 3 * width * image.getHeight())
                        .map(i -> (image.getRGB(i / 3 % width, image.getHeight() - 1 - i / 3 / width)
                                        >> (16 - 8 * (i % 3)))
                                & 255)
                        .toArray());
    }

    public List<Integer> at(int x, int y) {
        int at = 3 * (y * width + x);
        return List.of(values[at], values[at + 1], values[at + 2]);
    }

    public int red(int x, int y) {
        return at(x, y).getFirst();
    }

    public int brightest() {
        return Arrays.stream(values).max().orElseThrow();
    }

    /** The root mean square of the difference over that of the reference, so that black is 1 from anything. */
    public double errorFrom(Picture reference) {
        assertThat(values).hasSameSizeAs(reference.values);
        double difference = IntStream.range(0, values.length)
                .mapToDouble(i -> Math.pow(values[i] - reference.values[i], 2))
                .sum();
        return Math.sqrt(difference
                / Arrays.stream(reference.values)
                        .mapToDouble(value -> value * value)
                        .sum());
    }
}
