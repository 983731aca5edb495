package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.bake.SrgbTables;
import mote.base.problem.TargetRuntime;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.Test;

class EngineSheetTest extends BakeFixture {
    private static final String SMALL = "--grid 2x2 --size 64x64 --start 0.2 --fps 5 --framing camera --supersample 1";

    @Test
    void everyDescriptionCutsThePackedFramesThatTheGridHas() throws Exception {
        bake("grid.png", SMALL + " --for pixi");
        bake("packed.png", SMALL + " --frames 4 --for libgdx,pixi,godot --pack");

        RgbaImage grid = decode("grid.png");
        RgbaImage packed = decode("packed.png");
        assertThat(packed.width() * packed.height()).isLessThan(64 * 64 / 2);
        int pivotY = (int) Math.round(32 * number("packed.json", "pivot", "y"));
        assertThat(pivotY).isGreaterThan(20);
        for (int frame = 0; frame < 4; frame++) {
            int x = pixi(frame, "frame", "x");
            int y = pixi(frame, "frame", "y");
            int width = pixi(frame, "frame", "w");
            int height = pixi(frame, "frame", "h");
            int left = pixi(frame, "spriteSourceSize", "x");
            int top = pixi(frame, "spriteSourceSize", "y");
            int[] alpha = channel(packed, 3, x, y, width, height);
            assertThat(alpha).isEqualTo(channel(grid, 3, frame % 2 * 32 + left, frame / 2 * 32 + top, width, height));
            assertThat(IntStream.of(alpha).sum())
                    .as("nothing is trimmed off")
                    .isPositive()
                    .isEqualTo(IntStream.of(channel(grid, 3, frame % 2 * 32, frame / 2 * 32, 32, 32))
                            .sum());
            String region = x + ", " + y + ", " + width + ", " + height;
            assertThat(folder.resolve("packed.atlas"))
                    .content()
                    .contains("bounds: " + region + "\n  offsets: " + left + ", " + (32 - top - height) + ", 32, 32");
            assertThat(folder.resolve("packed.tres"))
                    .content()
                    .as("the pivot is in the middle")
                    .contains("region = Rect2(" + region + ")\nmargin = Rect2(" + left + ", " + top + ", "
                            + (32 - width) + ", " + (2 * pivotY - height) + ")");
        }
        assertThat(folder.resolve("packed.tres")).content().contains("\"speed\": 5.0", "\"loop\": false");
        assertThat(folder.resolve("packed.json"))
                .content()
                .contains("\"alpha\": \"straight\"", "\"blendSpace\": \"sRGB\"");
    }

    @Test
    void descriptionsFollowTheirSheetAndOtherPeoplesAreKept() throws IOException {
        Path own = Files.writeString(folder.resolve("fire.tres"), "[gd_resource type=\"Curve\"]");
        assertThat(run(effect, "fire.png", SMALL + " --for godot").err()).contains("fire.tres", "Mote did not write");
        assertThat(folder.resolve("fire.png")).doesNotExist();

        bake("fire.png", SMALL + " --for libgdx");
        bake("fire.png", SMALL.replace("64x64", "32x32") + " --for pixi");
        assertThat(folder.resolve("fire.atlas")).content().contains("size: 32, 32");
        assertThat(own).hasContent("[gd_resource type=\"Curve\"]");
    }

    @Test
    void eachDirectionTurnsTheEffectAnticlockwiseAboutOnePivot() throws Exception {
        rewrite("\\{\"type\": \"AlongNormal\"}", "{\"type\": \"Constant\", \"value\": [2, 0, 0]}");
        bake(
                "turn.png",
                "--directions 4 --grid 1x4 --size 32x128 --start 1 --projection isometric --framing camera --for libgdx");

        RgbaImage sheet = decode("turn.png");
        double pivotY = 32 * number("turn.json", "pivot", "y");
        int[][] headings = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
        for (int direction = 0; direction < 4; direction++) {
            int[] alpha = channel(sheet, 3, 0, 32 * direction, 32, 32);
            double weight = IntStream.of(alpha).sum();
            double x = IntStream.range(0, alpha.length)
                                    .mapToDouble(i -> alpha[i] * (i % 32 + 0.5))
                                    .sum()
                            / weight
                    - 16;
            double y = IntStream.range(0, alpha.length)
                                    .mapToDouble(i -> alpha[i] * (Math.floorDiv(i, 32) + 0.5))
                                    .sum()
                            / weight
                    - pivotY;
            assertThat((x * headings[direction][0] + y * headings[direction][1]) / Math.hypot(x, y))
                    .as("direction %d", direction)
                    .isGreaterThan(0.9);
        }
        assertThat(folder.resolve("turn.atlas")).content().contains("turn_0\n", "turn_3\n");
    }

    @Test
    void pixelArtKeepsItsScaleItsStepsAndItsPalette() throws Exception {
        assertThat(run("preset:pixel-coin", "coin.png", "").succeeded().err()).isEmpty();

        RgbaImage sheet = decode("coin.png");
        Set<Integer> palette = InputProject.read(CommandResult.SERVICES, "preset:pixel-coin", TargetRuntime.MOTE)
                .project()
                .pixelArt()
                .orElseThrow()
                .palette()
                .stream()
                .map(color -> ByteBuffer.wrap(new byte[] {
                            SrgbTables.of(color.r()), SrgbTables.of(color.g()), SrgbTables.of(color.b()), -1
                        })
                        .getInt())
                .collect(Collectors.toSet());
        ByteBuffer pixels = sheet.bytes();
        assertThat(IntStream.range(0, pixels.limit() / 4)
                        .map(i -> pixels.getInt(4 * i))
                        .filter(rgba -> rgba != 0)
                        .distinct())
                .hasSizeGreaterThan(2)
                .isSubsetOf(palette);
        assertThat(number("coin.json", "framesPerSecond")).isEqualTo(15);
        double width = number("coin.json", "frameWidth");
        assertThat(width).isLessThan(64).isCloseTo(16 * number("coin.json", "metres", "x"), within(1e-3));
        double pivot = width * number("coin.json", "pivot", "x");
        assertThat(pivot).isCloseTo(Math.rint(pivot), within(1e-3));
    }

    private int pixi(int frame, String rectangle, String key) throws Exception {
        return (int) number("packed.pixi.json", "frames", "packed_000" + frame, rectangle, key);
    }
}
