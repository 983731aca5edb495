package mote.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.asset.ImageCodec;
import mote.asset.Pixels;
import mote.catalog.Catalog;
import mote.disk.AtomicFile;
import mote.format.Defaults;
import mote.format.ProjectSource;
import mote.problem.Player;
import mote.project.Asset;
import mote.project.Emitter;
import mote.project.FileRef;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Records;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExporterTest {
    /** Takes any four bytes as one pixel. */
    private static final ImageCodec CODEC = new ImageCodec() {
        @Override
        public Pixels decode(byte[] file) throws IOException {
            if (file.length != 4) {
                throw new IOException("it is not an image");
            }
            return new Pixels(1, 1, 4, file);
        }

        @Override
        public byte[] encodePng(Pixels pixels) {
            return "made".getBytes(StandardCharsets.UTF_8);
        }
    };

    @TempDir
    Path folder;

    @Test
    void eachFileIsCopiedOnceUnderANameOfItsOwn() throws IOException {
        write("fx/a/dot.png", "aaaa");
        write("fx/b/Dot.png", "bbbb");

        Project exported =
                export(withImages("a/dot.png", "b\\\\Dot.png", "./a/dot.png", "builtin:dot", "gone.png"), "");

        assertThat(paths(exported))
                .containsExactly(
                        "fire-assets/dot.png",
                        "fire-assets/Dot-2.png",
                        "fire-assets/dot.png",
                        "fire-assets/dot-3.png",
                        "gone.png");
        assertThat(folder.resolve("game/fire-assets/dot.png")).hasContent("aaaa");
        assertThat(folder.resolve("game/fire-assets/Dot-2.png")).hasContent("bbbb");
        assertThat(folder.resolve("game/fire-assets/dot-3.png")).hasContent("made");
    }

    @ParameterizedTest
    @ValueSource(strings = {"res/fx", "res/fx/"})
    void aFileFoundInAParentFolderIsCopiedAndPrefixed(String prefix) throws IOException {
        write("images/dot.png", "aaaa");

        assertThat(paths(export(withImages("images/dot.png"), prefix))).containsExactly("res/fx/fire-assets/dot.png");
        assertThat(folder.resolve("game/fire-assets/dot.png")).hasContent("aaaa");
    }

    @Test
    void aFileFromAnEarlierExportIsNotOverwrittenByItsNamesake() throws IOException {
        write("fx/dot.png", "aaaa");
        write("game/fire-assets/dot.png", "bbbb");

        assertThat(paths(export(withImages("dot.png", "game/fire-assets/dot.png"), "")))
                .containsExactly("fire-assets/dot-2.png", "fire-assets/dot.png");
        assertThat(folder.resolve("game/fire-assets/dot.png")).hasContent("bbbb");
    }

    @Test
    void whatIsSwitchedOffIsNoLongerUsed() throws IOException {
        Library exported = export(Fixtures.project("""
            {assets: {forceFields: [{id: 0, type: 'Wind', enabled: false}, {id: 1, type: 'Wind'}],
              particleSpawners: [{id: 0}], emissionPatterns: [{id: 0, type: 'SingleBurst'}],
              particleEmitterDescriptors: [
                {id: 0, particleSpawnerId: 0, emissionPatternId: 0, forceFieldIds: [0, 1, 0],
                 spawnTriggerDescriptor: {periodicEmitterSpawnContext: {emitterSpawnContext: {emitterDescriptorId: 1}}}},
                {id: 1, particleSpawnerId: 0, emissionPatternId: 0, enabled: false}],
              particleEffectDescriptors: [{id: 0, emitterSpawnContexts: [
                {emitterDescriptorId: 1, forceFieldIds: [0]}, {emitterDescriptorId: 0}]}]}}\
            """), "").assets();

        Emitter emitter = exported.particleEmitterDescriptors().getFirst().value();
        assertThat(emitter.forceFieldIds()).containsExactly(1);
        assertThat(emitter.children()).isEmpty();
        assertThat(exported.particleEffectDescriptors().getFirst().value().emitterSpawnContexts())
                .map(Launch::emitterDescriptorId)
                .containsExactly(0);
    }

    @Test
    void savingElsewhereChangesOnlyThePathsThatWouldBreak() throws IOException {
        write("fx/near.png", "aaaa");
        write("images/shared.png", "bbbb");
        Project project = withImages("near.png", "images/shared.png", "builtin:dot", "gone.png");

        assertThat(paths(Relocation.to(Catalog.builtIn(), project, load(project), folder.resolve("other"))))
                .containsExactly("../fx/near.png", "images/shared.png", "builtin:dot", "gone.png");
    }

    @Test
    void aMovedProjectFindsFilesWithAnyName() throws IOException {
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode('炎'));
        write("fx/my art/100%20 炎.png", "aaaa");
        Project project = withImages("my art\\\\100%20 炎.png");
        Path moved = Files.move(folder.resolve("fx"), folder.resolve("効果 %s"));
        Assets assets = new AssetLoader(CODEC).load(project, moved);

        assertThat(assets.image(project, 0)).isPresent();
        assertThat(paths(Relocation.to(Catalog.builtIn(), project, assets, folder.resolve("other"))))
                .containsExactly("../効果 %s/my art/100%20 炎.png");
    }

    @Test
    void oneFoundFileLeadsToThoseThatMovedWithIt() throws IOException {
        for (String file : List.of("new/sparks/dot.png", "new/smoke/puff.png", "new/sparks/stray.png")) {
            write(file, "aaaa");
        }
        Project project = withImages(
                "C:\\\\old\\\\sparks\\\\dot.png",
                "C:\\\\old\\\\smoke\\\\puff.png",
                "elsewhere/stray.png",
                "gone.png",
                "builtin:dot");
        List<String> missing = load(project).missing();
        Map<String, Path> found =
                Relocation.follow(paths(project).getFirst(), folder.resolve("new/sparks/dot.png"), missing);

        assertThat(missing).hasSize(4);
        assertThat(paths(Relocation.relinked(Catalog.builtIn(), project, found, folder.resolve("fx"))))
                .containsExactly(
                        "../new/sparks/dot.png",
                        "../new/smoke/puff.png",
                        "../new/sparks/stray.png",
                        "gone.png",
                        "builtin:dot");
    }

    @Test
    void anExportStaysInItsFolderAndCopiesOnlyWhatDecodes() throws IOException {
        write("up.png", "aaaa");
        write("fx/diary.png", "not an image");
        Project project = withImages("../up.png", "../game/../up.png", "diary.png", "builtin:../../out");
        new Exporter(CODEC)
                .export(
                        Shipment.of(
                                Catalog.builtIn(),
                                Player.MOTE,
                                project,
                                new AssetLoader(CODEC).load(project, folder.resolve("fx"))),
                        folder.resolve("game/fire.json"),
                        "../../");

        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile).map(file -> Relocation.relative(file, folder)))
                    .containsExactlyInAnyOrder("up.png", "fx/diary.png", "game/fire.json", "game/fire-assets/up.png");
        }
    }

    @Test
    void aNameThatNoFileCanHaveIsNotCalledMissing() {
        Project project = Records.with(
                new Defaults(Catalog.builtIn()).of(Project.class),
                "assets",
                Records.with(
                        new Defaults(Catalog.builtIn()).of(Library.class),
                        Library.IMAGES,
                        List.of(Asset.of(0, "", new FileRef("a\0b.png")))));

        assertThat(new AssetLoader(CODEC)
                        .load(project, folder)
                        .images()
                        .get("a\0b.png")
                        .failure())
                .contains("does not allow");
    }

    @Test
    void aPathInTheFormOfANetworkShareIsNotFollowed() throws IOException {
        write("dot.png", "aaaa");
        String local = folder.resolve("dot.png").toString();

        assertThat(AssetLoader.find(local, folder)).isPresent();
        assertThat(AssetLoader.find("\\" + local, folder)).isEmpty();
    }

    private Project export(Project project, String prefix) throws IOException {
        List<Path> written = new Exporter(CODEC)
                .export(
                        Shipment.of(Catalog.builtIn(), Player.CONFETTI, project, load(project)),
                        folder.resolve("game/fire.json"),
                        prefix);
        ProjectSource source = Fixtures.read(Files.readString(written.getLast()));
        assertThat(source.problems()).isEmpty();
        return source.project();
    }

    private Assets load(Project project) {
        return new AssetLoader(CODEC, _ -> Optional.of(new Pixels(1, 1, 4, new byte[4])), _ -> Optional.empty())
                .load(project, folder.resolve("fx"));
    }

    private void write(String path, String content) throws IOException {
        AtomicFile.write(folder.resolve(path), content);
    }

    private static Project withImages(String... paths) {
        return Fixtures.project(IntStream.range(0, paths.length)
                .mapToObj(id -> "{id: " + id + ", path: '" + paths[id] + "'}")
                .collect(Collectors.joining(", ", "{assets: {images: [", "]}}")));
    }

    private static List<String> paths(Project project) {
        return project.assets().images().stream()
                .map(image -> image.value().path())
                .toList();
    }
}
