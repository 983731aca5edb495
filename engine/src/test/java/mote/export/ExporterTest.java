package mote.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.asset.AssetLoader;
import mote.asset.Assets;
import mote.asset.ImageCodec;
import mote.asset.Pixels;
import mote.catalog.Catalog;
import mote.disk.AtomicFile;
import mote.format.ProjectSource;
import mote.problem.Player;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExporterTest {
    /** Takes any four bytes as one pixel. */
    private static final ImageCodec CODEC = new ImageCodec() {
        @Override
        public Pixels decode(byte[] file) {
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
