package mote.model.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import mote.base.file.AtomicFile;
import mote.model.project.Project;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetPathResolverTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        // The file on disk, the path as written in game/fx, and words of the warning.
        "game/fx/art/dot.png, art\\dot.png, ''",
        "game/art/dot.png, ../art/dot.png, ''",
        "game/art/dot.png, game/art/dot.png, ''",
        "dot.png, dot.png, is not beside the effect",
        "game/fx/dot.png, C:\\Users\\ann\\art\\dot.png, is not on this machine",
        "game/fx/art/dot.png, /Users/ann/art/dot.png, is not on this machine",
        "game/fx/dot.png, //server/share/dot.png, is not on this machine"
    })
    void findsAFileAndWarnsIfItMayBeAnother(String onDisk, String written, String warning) throws IOException {
        Path file = write(onDisk);

        AssetPathResolver.Match match = find(written);

        assertThat(match.file().toRealPath()).isEqualTo(file.toRealPath());
        assertThat(match.note()).contains(warning);
        assertThat(match.note().contains("dot.png")).isEqualTo(!warning.isEmpty());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anotherLetterCaseBesideTheEffectComesBeforeANamesakeAbove() throws IOException {
        Path meant = write("game/fx/Art/Smoke.PNG");
        write("art/smoke.png");

        assertThat(find("art/smoke.png").file()).isEqualTo(meant);
        assertThat(find("art/smoke.png").note()).contains("Art/Smoke.PNG");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void twoFilesThatDifferOnlyInCaseAreNotChosenBetween() throws IOException {
        write("game/fx/Smoke.png");
        write("game/fx/SMOKE.png");

        assertThat(find("smoke.png").file()).isNull();
        assertThat(find("smoke.png").note()).contains("letter case");
    }

    @Test
    void aNameAsMacOsStoresItIsFound() throws IOException {
        assumeTrue(System.getProperty("sun.jnu.encoding").equals("UTF-8"));
        Path file = write(Normalizer.normalize("game/fx/café.png", Normalizer.Form.NFD));

        assertThat(Files.isSameFile(find("café.png").file(), file)).isTrue();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void fromALinkedFolderOrFilePathsStartWhereTheEffectReallyIs() throws IOException {
        Path file = write("game/textures/up.png");
        Path effect = write("game/fx/fire.mote");
        Path folderLink = Files.createSymbolicLink(root.resolve("fx"), effect.getParent());
        Path fileLink = Files.createSymbolicLink(root.resolve("fire.mote"), effect);
        Project project = Fixtures.project("{assets: {images: [{id: 0, path: '../textures/up.png'}]}}");

        assertThat(new AssetPathResolver(folderLink, new NetworkShares()).find("../textures/up.png"))
                .isEqualTo(new AssetPathResolver.Match(file.toRealPath(), ""));
        assertThat(AssetPathResolver.folderOf(fileLink, project))
                .isEqualTo(effect.getParent().toRealPath());
    }

    @Test
    void aPathInTheFormOfANetworkShareIsNotFollowed() throws IOException {
        String local = write("elsewhere/dot.png").toString();

        assertThat(find(local).file()).isNotNull();
        assertThat(find("\\" + local).file()).isNull();
    }

    @Test
    void aNameThatNoFileCanHaveIsNotCalledMissing() {
        assertThat(find("a\0b.png").note()).contains("does not allow");
    }

    private AssetPathResolver.Match find(String path) {
        return new AssetPathResolver(root.resolve("game/fx"), new NetworkShares()).find(path);
    }

    private Path write(String path) throws IOException {
        AtomicFile.write(root.resolve(path), "content");
        return root.resolve(path);
    }
}
