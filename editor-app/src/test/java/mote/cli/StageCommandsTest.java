package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.base.math.Srgb;
import mote.interop.sound.WavFiles;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stage, scenarios and sounds on the command line. */
class StageCommandsTest {
    private static final String CAMERA =
            "camera: {eye: [0, 0.01, 6], target: [0, 0.01, 0], fieldOfView: 30}, look: {toneMapper: 'None', exposure: 1, bloom: 0, flare: 0}";

    @TempDir
    Path folder;

    @Test
    void aHoldoutHidesWhatIsBehindItAndStaysTransparent() throws IOException {
        Path file = write(square().owner()
                .asset(AssetLibrary.MODELS, "path: 'builtin:cube'")
                .asset(AssetLibrary.STAGE_MODELS, "modelId: 0, position: [0.5, 0.5, 1]")
                .root("stage: {floor: true, lighting: 'Daylight'}"));
        Function<String, List<Integer>> opacities = stage -> {
            BufferedImage sheet = picture(
                    "bake",
                    file,
                    "--stage",
                    stage,
                    "--grid",
                    "1x1",
                    "--size",
                    "64x64",
                    "--framing",
                    "camera",
                    "--start",
                    "0.5",
                    "--duration",
                    "1");
            // Above left, behind the cube, and under the floor.
            return Stream.of(sheet.getRGB(22, 22), sheet.getRGB(42, 22), sheet.getRGB(22, 42))
                    .map(argb -> argb >>> 24)
                    .toList();
        };

        assertThat(opacities.apply("none")).containsExactly(255, 255, 255);
        assertThat(opacities.apply("holdout")).containsExactly(255, 0, 0);
        BufferedImage lit = picture("render", file, "--stage", "visible", "--step", "1", "--size", "64x64");
        assertThat(lit.getRGB(22, 22)).isEqualTo(0xFFFFFFFF);
        assertThat(lit.getRGB(0, 0) & 0xFF).as("the sky").isEqualTo((int) Math.round(255 * Srgb.encode(0.85)));
    }

    @Test
    void aScenarioIsRenderedByNameAndAnUnknownOneIsRefused() throws IOException {
        Path file = write(square().with("space: 'Local'")
                .initial("scale", "[0.4, 0.4, 1]")
                .owner()
                .asset(
                        AssetLibrary.SCENARIOS,
                        "name: 'Throw', target: [1, 0, 0], steps: [{effectId: 0, motion: 'Line', speed: 2}]"));
        BufferedImage flown = picture("render", file, "--scenario", "Throw", "--step", "30", "--size", "64x64");

        assertThat(List.of(flown.getRGB(32, 32), flown.getRGB(52, 32))).containsExactly(0xFF000000, 0xFFFFFFFF);
        assertThat(CommandResult.of(
                                "render", file, "--scenario", "Toss", "--step", "1", "-o", folder.resolve("out.png"))
                        .err())
                .contains("there is no scenario Toss; it has Throw");
    }

    @Test
    void aProjectilesTrailIsBakedBehindItAtASpeedAndIsMissedWithoutOne() throws IOException {
        Path file = write(square().emits("type: 'RateOverDistance', perMetre: 20")
                .initial("scale", "[0.2, 0.2, 1]")
                .initial("lifetime", "0.5")
                .owner());
        BufferedImage sheet = picture(
                "bake",
                file,
                "--speed",
                "2",
                "--grid",
                "1x1",
                "--size",
                "64x64",
                "--framing",
                "camera",
                "--start",
                "3",
                "--duration",
                "1");

        assertThat(Stream.of(5, 16, 30, 42).map(x -> sheet.getRGB(x, 32) >>> 24))
                .containsExactly(0, 255, 255, 0);
        assertThat(CommandResult.of(
                                "bake",
                                file,
                                "--grid",
                                "1x1",
                                "--size",
                                "8x8",
                                "--duration",
                                "1",
                                "-o",
                                folder.resolve("still.png"))
                        .err())
                .contains("until the effect moves; give it a --speed");
    }

    @Test
    void anExportHasItsSoundsAndNothingOfItsStage() throws Exception {
        Files.write(folder.resolve("Boom.wav"), WavFiles.tone(24, 2, "C:/Users/ann"));
        Project project = Fixtures.with(
                square().owner()
                        .asset(AssetLibrary.SOUNDS, "path: 'Boom.wav'")
                        .asset(AssetLibrary.MODELS, "path: 'secret-boss.glb'")
                        .asset(AssetLibrary.STAGE_MODELS, "modelId: 0")
                        .asset(AssetLibrary.SCENARIOS, "steps: [{effectId: 0}]")
                        .root("stage: {floor: true}")
                        .project(),
                AssetLibrary.EFFECTS,
                "[{id: 0, emitterSpawnContexts: [{emitterDescriptorId: 0}], markers: [{name: 'boom', soundId: 0}]}]");
        Path file = Files.writeString(
                folder.resolve("effect.mote"), CommandResult.SERVICES.format().write(project));
        for (String target : List.of("confetti", "mote")) {
            Path out = folder.resolve(target + "/out.json");
            CommandResult.of("export", file, "--target", target, "--force", "-o", out)
                    .succeeded();
            assertThat(Files.readString(out)).doesNotContain("secret", "stage", "scenario");
        }

        ParticleSystem system =
                EffectLibrary.load(folder.resolve("mote/out.json")).newSystem();
        List<String> sounds = new ArrayList<>();
        system.onMarker(marker -> sounds.add(marker.sound().orElseThrow()));
        system.play("0");
        system.update(0.1);
        assertThat(folder.resolve("mote").resolve(sounds.getFirst())).hasBinaryContent(WavFiles.tone(24, 2, ""));
        assertThat(folder.resolve("confetti")).isDirectoryNotContaining("glob:**.wav");

        Files.delete(folder.resolve("Boom.wav"));
        assertThat(CommandResult.of("export", file, "--target", "mote", "-o", folder.resolve("late.json")))
                .satisfies(
                        result -> assertThat(result.status()).isEqualTo(1),
                        result -> assertThat(result.err()).contains("Boom.wav"));
    }

    /** An opaque white square, two metres wide, at the origin. */
    private TestProject.EmitterBuilder square() throws IOException {
        TestEffects.writeImage(folder.resolve("white.png"), 4, 4, 0xFFFFFF);
        return new TestProject()
                .root(CAMERA)
                .asset(AssetLibrary.IMAGES, "path: 'white.png'")
                .asset(AssetLibrary.SPRITE_SHEETS, "imageId: 0")
                .emitter(0)
                .initial("scale", "[2, 2, 1]")
                .initial("color", "[1, 1, 1, 1]")
                .with(
                        "shading: {blend: 'Alpha'}, renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 0}}");
    }

    private Path write(TestProject project) throws IOException {
        return Files.writeString(
                folder.resolve("effect.mote"), CommandResult.SERVICES.format().write(project.project()));
    }

    private BufferedImage picture(Object... arguments) {
        Path out = folder.resolve(arguments[0] + ".png");
        CommandResult.of(Stream.concat(Stream.of(arguments), Stream.of("-o", out))
                        .toArray())
                .succeeded();
        try {
            return ImageIO.read(out.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
