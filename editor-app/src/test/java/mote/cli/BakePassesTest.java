package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import mote.bake.output.BakedSheet;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.Test;

class BakePassesTest extends BakeFixture {
    private static final int SIDE = 48;
    private static final String ONE_FRAME = "--grid 1x1 --size 48x48 --start 1 --framing camera --supersample 1";

    @Test
    void motionVectorsBringSixteenFramesCloserToSixtyFour() throws Exception {
        String time = " --start 1 --duration 3 --eye 0,0.6,3 --look-at 0,0.6,0 --supersample 1";
        bake("few.png", "--grid 16x1 --size 768x48 --passes motion" + time);
        bake("many.png", "--grid 64x1 --size 3072x48" + time);

        BakedSheet.Motion motion =
                BakedSheet.describing(folder.resolve("few.png")).orElseThrow().motion();
        assertThat(blendError(decode(motion.image()), motion.strength()))
                .isLessThan(0.75 * blendError(decode(motion.image()), 0));
    }

    @Test
    void normalsAndEmissionLineUpWithTheColour() throws IOException {
        bake("all.png", ONE_FRAME + " --passes emissive");
        bake("unity.png", ONE_FRAME + " --for unity --passes normal --solo Soot");
        bake("unreal.png", ONE_FRAME + " --for unreal --passes normal --solo Soot");
        bake("sparks.png", ONE_FRAME + " --solo Sparks");

        assertThat(channel(decode("all-emissive.png"), 0)).isEqualTo(channel(decode("sparks.png"), 0));
        assertThat(IntStream.of(channel(decode("sparks.png"), 0)).max().orElseThrow())
                .isGreaterThan(100);
        int[] alpha = channel(decode("unity.png"), 3);
        int[] red = channel(decode("unity-normal.png"), 0);
        int[] green = channel(decode("unity-normal.png"), 1);
        int[] flipped = channel(decode("unreal-normal.png"), 1);
        for (int i = 0; i < alpha.length; i++) {
            assertThat(green[i] + flipped[i]).isBetween(255, 256);
            assertThat(alpha[i] > 0 || Math.abs(green[i] - 128) < 24)
                    .as("flat where it is empty")
                    .isTrue();
        }
        int[] smoke =
                IntStream.range(0, alpha.length).filter(i -> alpha[i] > 40).toArray();
        assertThat(green[smoke[0]]).as("its top faces up").isGreaterThan(150);
        assertThat(red[
                        IntStream.of(smoke)
                                .boxed()
                                .min(Comparator.comparingInt(i -> i % SIDE))
                                .orElseThrow()])
                .as("its left faces left")
                .isLessThan(105);
        assertThat(Files.readString(folder.resolve("unity.png"), StandardCharsets.ISO_8859_1))
                .contains("\1sRGB");
        assertThat(Files.readString(folder.resolve("unity-normal.png"), StandardCharsets.ISO_8859_1))
                .contains("Linear data")
                .doesNotContain("\1sRGB");
        bake("unity.png", ONE_FRAME + " --passes normal");
    }

    @Test
    void anExrKeepsLightAboveOne() throws IOException {
        String options = ONE_FRAME.replace("48x48", "16x16") + " --solo Sparks";
        bake("glow.exr", options);
        float usual = brightestRed("glow.exr");
        rewrite("\"exposure\": 1", "\"exposure\": 16");
        bake("glow.exr", options);

        assertThat(brightestRed("glow.exr")).isGreaterThan(2).isCloseTo(16 * usual, within(0.05f));
    }

    /**
     * The root mean square error in opacity of the frames between the sixteen, blended as {@code texture.glsl} does.
     */
    private double blendError(RgbaImage motion, float strength) throws IOException {
        RgbaImage few = decode("few.png");
        RgbaImage many = decode("many.png");
        return Math.sqrt(IntStream.range(0, 60 * SIDE * SIDE)
                .mapToDouble(i -> {
                    int x = i % SIDE;
                    int y = i / SIDE % SIDE;
                    int fine = i / SIDE / SIDE;
                    double blend = fine % 4 / 4.0;
                    double shown = (1 - blend) * shifted(few, motion, fine / 4, x, y, blend * strength)
                            + blend * shifted(few, motion, fine / 4 + 1, x, y, (blend - 1) * strength);
                    return Math.pow(shown - many.channel(fine * SIDE + x, y, 3), 2);
                })
                .average()
                .orElseThrow());
    }

    private static double shifted(RgbaImage sheet, RgbaImage motion, int frame, int x, int y, double strength) {
        double u =
                Math.clamp(x - (motion.channel(frame * SIDE + x, y, 0) / 127.5 - 1) * strength * SIDE, 0, SIDE - 1.001);
        double v =
                Math.clamp(y + (motion.channel(frame * SIDE + x, y, 1) / 127.5 - 1) * strength * SIDE, 0, SIDE - 1.001);
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) u + corner % 2;
            int row = (int) v + corner / 2;
            sum += (1 - Math.abs(u - column)) * (1 - Math.abs(v - row)) * sheet.channel(frame * SIDE + column, row, 3);
        }
        return sum;
    }

    /** Of an EXR of 16 × 16 pixels, which is one compressed block. */
    private float brightestRed(String name) throws IOException {
        byte[] file = Files.readAllBytes(folder.resolve(name));
        String last = "screenWindowWidth\0float\0";
        int table = new String(file, StandardCharsets.ISO_8859_1).indexOf(last) + last.length() + 9;
        int data = (int) ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getLong(table) + 8;
        byte[] bytes = new InflaterInputStream(new ByteArrayInputStream(file, data, file.length - data)).readAllBytes();
        for (int i = 1; i < bytes.length; i++) {
            bytes[i] = (byte) (bytes[i - 1] + bytes[i] - 128);
        }
        return (float) IntStream.range(0, 4 * 16 * 16)
                .filter(i -> i / 16 % 4 == 3)
                .mapToDouble(i ->
                        Float.float16ToFloat((short) ((bytes[bytes.length / 2 + i] << 8) | (bytes[i] & 0xFF))))
                .max()
                .orElseThrow();
    }
}
