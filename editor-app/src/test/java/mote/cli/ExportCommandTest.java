package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.api.EffectLibrary;
import mote.base.file.AtomicFile;
import mote.interop.export.PathRelocator;
import mote.interop.image.PngWriter;
import mote.interop.model.GltfFiles;
import mote.model.asset.RgbaImage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an export replaces, removes, holds and refuses. */
class ExportCommandTest {
    private static final Path SHARED = Path.of("../../shared");

    @TempDir
    Path folder;

    private Path out;

    @BeforeEach
    void writeAssets() throws IOException {
        out = folder.resolve("game/fire.json");
        TestEffects.writeImage(folder.resolve("smoke.png"), 4, 4, 0xFF8000);
        Files.writeString(
                folder.resolve("rock.obj"),
                "# C:/Users/ann/Secret/rock.blend\no Secret\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"effect.mote", "smoke.png", "rock.obj", "other.mote", "other.json", "package.json"})
    void nothingButAnExportIsReplaced(String name) throws IOException {
        Path effect = effect("smoke.png", "rock.obj");
        Files.copy(effect, folder.resolve("other.mote"));
        Files.copy(TestEffects.resource("mote/editor/fountain.json"), folder.resolve("other.json"));
        Files.writeString(folder.resolve("package.json"), "{}");
        Map<String, String> before = contents(folder);

        CommandResult outcome =
                CommandResult.of("export", effect, "--target", "mote", "--force", "-o", folder.resolve(name));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(name + ": error");
        assertThat(contents(folder)).isEqualTo(before);
    }

    @Test
    void anExportThatHasBeenSavedAsAProjectIsNoLongerReplaced() throws Exception {
        Path effect = effect("smoke.png", "rock.obj");
        export(effect, "mote").succeeded();
        CommandResult.SERVICES.save(CommandResult.SERVICES.format().read(out).project(), out.getParent(), out);

        assertThat(export(effect, "mote").status()).isEqualTo(1);
    }

    @Test
    void anExportOfTheFirstReleaseIsReplaced() throws IOException {
        AtomicFile.write(out, Files.readString(effect("fire-assets/smoke.png", "fire-assets/rock.obj")));

        export(effect("smoke.png", "rock.obj"), "mote").succeeded();

        assertThat(out).content().contains("fire-assets/smoke-");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void itsOwnStaleFilesAreRemovedAndNoOthers(String target) throws IOException {
        TestEffects.writeImage(folder.resolve("game/fire-assets/smoke.png"), 1, 1, 0);
        TestEffects.writeImage(folder.resolve("game/fire-assets/smoke-0123456789ab.png"), 1, 1, 0);
        Map<String, String> artists = contents(folder.resolve("game"));
        export(effect("smoke.png", "rock.obj"), target).succeeded();
        TestEffects.writeImage(folder.resolve("renamed.png"), 4, 4, 0x0080FF);

        List<String> written = export(effect("renamed.png", "builtin:rock"), target)
                .succeeded()
                .out()
                .lines()
                .toList();

        assertThat(contents(folder.resolve("game")))
                .containsAllEntriesOf(artists)
                .hasSize(artists.size() + written.size());
    }

    @Test
    void aFileThatAnArtistRepaintedOrACopyOfTheExportUsesStays() throws IOException {
        List<String> first =
                export(effect("smoke.png", "rock.obj"), "mote").out().lines().toList();
        Path image = Path.of(first.getFirst());
        TestEffects.writeImage(image, 1, 1, 0);
        byte[] repainted = Files.readAllBytes(image);
        Files.copy(out, out.resolveSibling("backup.json"));

        export(effect("smoke.png", "builtin:rock"), "mote").succeeded();

        assertThat(image).hasBinaryContent(repainted);
        assertThat(out).content().doesNotContain(image.getFileName().toString());
        assertThat(Path.of(first.get(1))).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void itHoldsOnlyWhatIsUsedAndNoPathOfTheAuthors(String target) throws IOException {
        Files.write(
                folder.resolve("smoke.png"),
                PngWriter.encode(
                        1, 1, 8, RgbaImage.WHITE.bytes(), "C:/Users/ann/Secret/paint.exe", PngWriter.ColorTag.NONE));
        TestEffects.writeImage(folder.resolve("Secret-boss.png"), 1, 1, 0);
        Path effect = effect(folder.resolve("smoke.png").toString().replace('\\', '/'), "rock.obj");
        Files.writeString(
                effect,
                Files.readString(effect)
                        .replace("\"mote\": 2", "\"$schema\": \"/home/ann/Secret/mote.schema.json\", \"mote\": 2")
                        .replace(
                                "\"images\": [",
                                "\"images\": [{\"id\": 7, \"path\": \"Secret-boss.png\"}, {\"id\": 8, \"path\": \"/Secret/gone.png\"},"));

        export(effect, target).succeeded();

        assertThat(contents(out.getParent()).toString())
                .doesNotContainIgnoringCase("secret")
                .doesNotContain(folder.getFileName().toString());
    }

    @ParameterizedTest
    @CsvSource({
        "gone.png, rock.obj, gone.png",
        "lfs.png, rock.obj, Git LFS pointer",
        "smoke.png, lfs.png, Git LFS pointer",
        "smoke.png, untextured.glb, gone.png"
    })
    void withoutOneOfItsFilesItWritesNothingEvenIfForced(String image, String model, String words) throws IOException {
        Files.writeString(
                folder.resolve("lfs.png"), "version https://git-lfs.github.com/spec/v1\noid sha256:aa\nsize 12\n");
        Files.write(folder.resolve("untextured.glb"), GltfFiles.textured("gone.png"));

        CommandResult outcome =
                CommandResult.of("export", effect(image, model), "--target", "mote", "--force", "-o", out);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("error", words);
        assertThat(out.getParent()).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void throughALinkItLoadsFromBothEnds() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), out);

        CommandResult.of("export", effect("smoke.png", "rock.obj"), "--target", "mote", "-o", link)
                .succeeded();

        assertThat(link).isSymbolicLink();
        assertThat(CommandResult.of("validate", link, out).succeeded().err()).isEmpty();
    }

    @Test
    void aConfettiEmittersImageStaysTheWayUpThatItWas() throws IOException {
        Files.copy(TestEffects.resource("mote/interop/image/rle.bmp"), folder.resolve("two.bmp"));
        Path effect = effect("two.bmp", "rock.obj");
        Files.writeString(
                effect,
                Files.readString(effect)
                        .replaceFirst("\"dialect\": \"mote\",", "")
                        .replace("\"imageId\": 0", "\"imageId\": 0, \"frameWidth\": 16, \"frameHeight\": 16"));

        assertDrawsTheSameFromElsewhere(effect);
    }

    @Test
    void aPsdAndATexturedGlbDrawTheSameFromAnotherFolder() throws IOException {
        Files.copy(TestEffects.resource("mote/interop/image/flat.psd"), folder.resolve("fire.psd"));
        Files.write(folder.resolve("rock.glb"), GltfFiles.textured("smoke.png"));

        RgbaImage image = assertDrawsTheSameFromElsewhere(effect("fire.psd", "rock.glb"));

        assertThat(IntStream.range(0, 3).map(channel -> image.channel(52, 28, channel)))
                .as("the model's own orange texture")
                .satisfies(rgb -> assertThat(rgb.get(0)).isGreaterThan(3 * rgb.get(1) / 2))
                .endsWith(0);
        assertThat(contents(folder.resolve("moved")).toString()).doesNotContain("Secret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "models/kenney/character.glb",
                "models/godot-platformer/player.glb",
                "imports/unity/CyberAgentGameEntertainment-NovaShader/Assets/Samples/Meshs/fbx_eff_aurasphere01.fbx"
            })
    void soDoArtistsOwnFiles(String model) throws IOException {
        assumeTrue(Files.isDirectory(SHARED.resolve("imports")), "other people's files are not part of the project");
        Path psd = SHARED.resolve(
                "imports/unity/microsoft-MRDL_Unity_Surfaces/Assets/Surfaces/ArtAssets/Flock/FlockSmokeParticleTexture.psd");

        assertDrawsTheSameFromElsewhere(
                effect(PathRelocator.relative(psd, folder), PathRelocator.relative(SHARED.resolve(model), folder)));
    }

    private RgbaImage assertDrawsTheSameFromElsewhere(Path effect) throws IOException {
        export(effect, "mote").succeeded();
        Path moved = Files.move(out.getParent(), folder.resolve("moved")).resolve(out.getFileName());
        RgbaImage authored = render(effect);

        assertThat(render(moved)).isEqualTo(authored);
        assertThat(IntStream.range(0, 32).map(x -> authored.channel(x, 28, 0)).sum())
                .as("the sprite")
                .isPositive();
        assertThat(contents(moved.getParent()).keySet()).allMatch(name -> name.matches("(?i).*\\.(json|png|obj)"));
        // As a game loads it, with none of the tools' libraries.
        assertThatCode(() -> assertThat(EffectLibrary.load(moved).warnings()).isEmpty())
                .doesNotThrowAnyException();
        return authored;
    }

    private RgbaImage render(Path effect) throws IOException {
        Path image = folder.resolve("picture.png");
        CommandResult.of("render", effect, "--step", 2, "--size", "96x64", "-o", image)
                .succeeded();
        return CommandResult.SERVICES.codec().decode(Files.readAllBytes(image));
    }

    private CommandResult export(Path effect, String target) {
        return CommandResult.of("export", effect, "--target", target, "-o", out);
    }

    /** A still sprite left of the middle, and a still mesh right of it, in a view that is 2 m high. */
    private Path effect(String image, String model) throws IOException {
        return Files.writeString(folder.resolve("effect.mote"), """
            {"mote": 1, "camera": {"eye": [0, 0, 10], "target": [0, 0, 0], "fieldOfView": 11.42},
             "look": {"exposure": 1, "toneMapper": "None", "bloom": 0, "flare": 0},
             "assets": {
              "images": [{"id": 0, "path": "%s"}], "models": [{"id": 0, "path": "%s"}],
              "spriteSheetDescriptors": [{"id": 0, "imageId": 0}],
              "emissionPatterns": [{"id": 0, "type": "SingleBurst", "count": 1}],
              "particleSpawners": [{"id": 0, "scaleAttributeGenerator": {"type": "Constant", "value": [1, 1, 1]},
                "linearVelocityAttributeGenerator": {"type": "Constant", "value": [0, 0, 0]}}],
              "particleEmitterDescriptors": [
                {"id": 0, "dialect": "mote", "particleSpawnerId": 0, "emissionPatternId": 0,
                 "renderConfiguration": {"renderType": "Billboard", "configurationData": {"spriteSheetId": 0}}},
                {"id": 1, "dialect": "mote", "poolId": 1, "particleSpawnerId": 0, "emissionPatternId": 0,
                 "renderConfiguration": {"renderType": "Mesh", "configurationData": {"modelId": 0}}}],
              "particleEffectDescriptors": [{"id": 0, "emitterSpawnContexts": [
                {"emitterDescriptorId": 0, "timeRange": {"duration": 0.1}, "initialMotionState": {"position": [-1, 0, 0]}},
                {"emitterDescriptorId": 1, "timeRange": {"duration": 0.1}}]}]}}
            """.formatted(image, model));
    }

    private static Map<String, String> contents(Path root) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(root.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return contents;
    }
}
