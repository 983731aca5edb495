package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import mote.api.EffectLibrary;
import mote.editor.model.edit.AssetKey;
import mote.editor.playback.PreviewInstance;
import mote.interop.image.PngWriter;
import mote.interop.model.GltfFiles;
import mote.interop.sound.WavFiles;
import mote.model.asset.RgbaImage;
import mote.model.project.AssetLibrary;
import mote.model.project.BlendMode;
import mote.model.project.FileRef;
import mote.model.project.Parameter;
import mote.model.project.SpriteSheet;
import mote.model.project.StageSettings;
import mote.simulation.gpu.GpuCapabilities;
import mote.spi.Vec3;
import mote.stage.ScenarioPlayer;
import mote.testing.ParticleState;
import org.junit.jupiter.api.Test;

class StageJourneyTest extends StageJobs {
    @Test
    void anAuraRisesFromARunningCharacterAndScrubsBothWays() {
        makeAura();
        seek(1);
        int[] first = viewportPixels();
        seek(2.5);
        assertThat(viewportPixels()).isNotEqualTo(first);
        seek(1);
        assertThat(viewportPixels()).isEqualTo(first);

        ScenarioPlayer player = playTo(2.5);
        List<Vec3> body = player.stageAt(2.5).characterOutline();
        List<Vec3> particles = ParticleState.of(
                        player.simulation(), ids(AssetLibrary.EMITTERS).getFirst())
                .stream()
                .map(ParticleState::position)
                .toList();
        assertThat(player.stageAt(2.5).character().orElseThrow().position().length())
                .isCloseTo(2, within(1e-3f));
        assertThat(particles.subList(particles.size() - 5, particles.size()))
                .as("the newest are on the body")
                .allSatisfy(particle ->
                        assertThat(body).anyMatch(point -> point.minus(particle).length() < 0.25f));
        assertThat(particles.stream().mapToDouble(Vec3::y).max().orElseThrow())
                .isGreaterThan(body.stream().mapToDouble(Vec3::y).max().orElseThrow() + 0.3);
    }

    @Test
    void aTrailFollowsTheSwingingSwordInEachLighting() {
        makeSwordTrail();
        ScenarioPlayer player = playTo(0.5);
        Vec3 hilt = ParticleState.of(
                        player.simulation(), ids(AssetLibrary.EMITTERS).getFirst())
                .getFirst()
                .position();
        assertThat(hilt.minus(player.stageAt(0.5).bone("Sword").orElseThrow().position())
                        .length())
                .isLessThan(1e-4f);
        assertThat(player.simulation().contents().trails().getFirst().size()).isGreaterThan(5);

        seek(0.5);
        int night = viewportPixels()[0];
        clickOn(find("#picture")).type(KeyCode.L);
        assertThat(project().stage().lighting()).isEqualTo(StageSettings.Lighting.DAYLIGHT);
        assertThat(viewportPixels()[0] & 0xFF).isGreaterThan(200).isGreaterThan(night & 0xFF);
    }

    @Test
    void aFireballIsCastFliesAndHitsInRedAndBlueWithinSixtyActions() throws Exception {
        makeFireball();
        assertThat(List.of(emittersAt(0.4), emittersAt(0.78), emittersAt(1.4)))
                .containsExactly(
                        Set.of("Charge"),
                        Set.of("Fire core", "Fire trail"),
                        Set.of("Fire burst", "Smoke puff", "Sparks"));
        seek(0.95);
        assertThat(redOverBlue()).isGreaterThan(2);
        assertThat(project().parameters())
                .containsExactly(new Parameter.Amount("hue", 0, new Parameter.Range(-360, 360)));
        previewHue("-150");
        assertThat(redOverBlue()).isLessThan(0.5);
        saveAndExport("fireball");
        assertThat(actions()).isBetween(30, 60);

        assertThat(Files.readString(folder.resolve("fireball.mote"))).contains("mannequin", "scenarios");
        assertThat(Files.readString(folder.resolve("fireball.json"))).doesNotContain("mannequin", "scenario", "stage");
        assertThat(EffectLibrary.load(folder.resolve("fireball.json"))
                        .newSystem()
                        .play("Cast")
                        .sockets())
                .containsExactly("RightHand");
    }

    private Set<String> emittersAt(double seconds) {
        seek(seconds);
        return onFx(() -> context.playback().status().getValue().particles().keySet().stream()
                .map(id -> context.document().titleOf(AssetKey.emitter(id)))
                .collect(Collectors.toSet()));
    }

    /** Compares how many bright pixels lean to either. */
    private double redOverBlue() {
        int[] pixels = viewportPixels();
        return (1.0
                        + IntStream.of(pixels)
                                .filter(argb -> (argb >> 16 & 0xFF) > (argb & 0xFF) + 80)
                                .count())
                / (1.0
                        + IntStream.of(pixels)
                                .filter(argb -> (argb & 0xFF) > (argb >> 16 & 0xFF) + 80)
                                .count());
    }

    private ScenarioPlayer playTo(double seconds) {
        ScenarioPlayer player = PreviewInstance.inBackground(
                        onFx(() -> context.playback().target().getValue()), GpuCapabilities.NONE)
                .player();
        player.seek(seconds, () -> {});
        return player;
    }

    @Test
    void droppedFilesBecomeAPropAMarkerWithItsSoundAndAFlipbook() throws IOException {
        Path prop = Files.write(folder.resolve("crate.glb"), GltfFiles.textured("gone.png"));
        interact(() -> window.dropHandler().handleDrop(prop));
        click("As a prop");
        outlinerRow("Crate");
        find("The model has no animations, so it stands still");

        seek(0.5);
        Path sound = Files.write(folder.resolve("whoosh.wav"), WavFiles.tone(16, 1, ""));
        interact(() -> window.dropHandler().handleDrop(sound));
        waitUntil(
                "its sound is due",
                () -> context.playback().status().getValue().sounds().stream().anyMatch(cue -> cue.time() == 0.5));

        Path sheet = Files.write(folder.resolve("fire.png"), PngWriter.encode(new RgbaImage(8, 4, 4, new byte[128])));
        Files.writeString(folder.resolve("fire.json"), """
                {"moteFlipbook": 1, "image": "fire.png", "columns": 4, "rows": 2, "frameCount": 7, "framesPerSecond": 12,
                 "loop": true, "alpha": "premultiplied"}""");
        clickOn(outlinerRow("Emitter"));
        interact(() -> window.dropHandler().handleDrop(sheet));
        waitUntil(
                "it is used",
                () -> context.document().history().getValue().current().name().equals("Use fire.png"));
        assertThat(project().assets().spriteSheetDescriptors().getLast().value())
                .extracting(
                        SpriteSheet::rowFrameCount,
                        SpriteSheet::frameCount,
                        SpriteSheet::frameWidth,
                        SpriteSheet::animationSpeed)
                .containsExactly(4, 7, 2, 12f);
        assertThat(project()
                        .assets()
                        .particleEmitterDescriptors()
                        .getFirst()
                        .value()
                        .shading()
                        .blend())
                .isEqualTo(BlendMode.PREMULTIPLIED);

        menu("Edit", "Delete unused assets");
        clickOn(outlinerRow("Crate")).type(KeyCode.DELETE);
        assertThat(project().assets().files()).map(FileRef::stem).containsExactly("fire", "whoosh");
    }
}
