package mote.interop.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.base.file.AtomicFile;
import mote.model.asset.AssetLoader;
import mote.model.asset.LoadedAssets;
import mote.model.asset.NetworkShares;
import mote.model.asset.RgbaImage;
import mote.model.project.Project;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PathRelocatorTest {
    private final NetworkShares shares = new NetworkShares();

    @TempDir
    Path folder;

    @Test
    void savingElsewhereChangesOnlyThePathsThatWouldBreak() throws IOException {
        write("fx/near.png", "aaaa");
        write("images/shared.png", "bbbb");
        Project project = withImages("near.png", "../images/shared.png", "builtin:dot", "gone.png");

        assertThat(paths(PathRelocator.to(project, folder.resolve("fx"), folder.resolve("other"), shares)))
                .containsExactly("../fx/near.png", "../images/shared.png", "builtin:dot", "gone.png");
    }

    @Test
    void aMovedProjectFindsFilesWithAnyName() throws IOException {
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode('炎'));
        write("fx/my art/100%20 炎.png", "aaaa");
        Project project = withImages("my art\\\\100%20 炎.png");
        Path moved = Files.move(folder.resolve("fx"), folder.resolve("効果 %s"));

        assertThat(paths(PathRelocator.to(project, moved, folder.resolve("other"), shares)))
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
                PathRelocator.findNear(paths(project).getFirst(), folder.resolve("new/sparks/dot.png"), missing);

        assertThat(missing).hasSize(4);
        assertThat(paths(PathRelocator.relinked(project, found, folder.resolve("fx"))))
                .containsExactly(
                        "../new/sparks/dot.png",
                        "../new/smoke/puff.png",
                        "../new/sparks/stray.png",
                        "gone.png",
                        "builtin:dot");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPathFromALinkedFolderIsRightWhereTheFolderReallyIs() throws IOException {
        write("far/away/textures/up.png", "aaaa");
        Path link = Files.createSymbolicLink(
                folder.resolve("link"), Files.createDirectories(folder.resolve("far/away/fx")));

        assertThat(PathRelocator.relative(folder.resolve("far/away/textures/up.png"), link))
                .isEqualTo("../textures/up.png");
    }

    private LoadedAssets load(Project project) {
        return new AssetLoader(
                        file -> new RgbaImage(1, 1, 4, file),
                        _ -> Optional.of(new RgbaImage(1, 1, 4, new byte[4])),
                        _ -> Optional.empty())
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
