package mote.editor.panel.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Labeled;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ShockWaveJourneyTest extends ShockWaveJob {
    @Test
    void anErodingPolarShockWaveIsBuiltAndRenderedToAFlipbook() throws IOException {
        makeShockWave();
        seek(0.1);
        long early = litPixels();
        assertThat(isLitAtCentre()).isFalse();
        seek(0.6);
        assertThat(litPixels()).isBetween(early / 50, early / 2);

        wire("Dissolve", "Opacity", "Noise", "octaves");
        assertThat(((Labeled) find(".material-graph .refusal")).getText()).startsWith("This wire makes a cycle");

        Path file = folder.resolve("wave.png");
        click("Render…");
        enter(find("#material-size"), "32");
        enter(find("#material-frames"), "4");
        willChoose(file);
        click("Render and use…");
        waitUntil("it is used", () -> undoSteps().getLast().equals("Render to a texture"));
        BufferedImage sheet = ImageIO.read(file.toFile());
        assertThat(List.of(
                        sheet.getWidth(),
                        sheet.getRGB(16, 16) >>> 24,
                        sheet.getRGB(28, 16) >>> 24,
                        sheet.getRGB(60, 48) >>> 24))
                .containsExactly(64, 0, 255, 0);
        assertThat(project()
                        .assets()
                        .particleEmitterDescriptors()
                        .getFirst()
                        .value()
                        .shading()
                        .materialId())
                .isNull();
        seek(0.1);
        assertThat(litPixels()).isBetween(early / 2, early * 3 / 2);
    }

    private long litPixels() {
        return IntStream.of(viewportPixels())
                .filter(ShockWaveJourneyTest::isLit)
                .count();
    }

    private boolean isLitAtCentre() {
        int[] pixels = viewportPixels();
        int[] lit =
                IntStream.range(0, pixels.length).filter(i -> isLit(pixels[i])).toArray();
        int width = (int)
                onFx(() -> window.viewport().projection().getValue().width()).doubleValue();
        double column = IntStream.of(lit).map(i -> i % width).average().orElseThrow();
        double row = IntStream.of(lit).map(i -> i / width).average().orElseThrow();
        return isLit(pixels[((int) row) * width + (int) column]);
    }

    private static boolean isLit(int argb) {
        return (argb >> 16 & 0xFF) > 180;
    }
}
