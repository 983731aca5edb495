package mote.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import mote.asset.Pixels;
import mote.format.UnreadableException;
import mote.image.PngWriter;
import mote.project.FileRef;
import mote.project.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On a Windows file system in memory. */
class NetworkShareTest {
    private final FileSystem windows = Jimfs.newFileSystem(Configuration.windows().toBuilder()
            .setRoots("C:\\", "\\\\server\\art\\")
            .build());
    private final Path share = windows.getPath("\\\\server\\art\\fx");
    private final Host host = Host.load("");

    @BeforeEach
    void paintOnTheShare() throws IOException {
        Files.write(Files.createDirectories(share).resolve("dot.png"), PngWriter.encode(Pixels.WHITE));
    }

    @Test
    void aProjectSavedAwayFromAShareKeepsItsImagesForWhoeverOpensIt() throws Exception {
        Path file = windows.getPath("C:\\work\\fire.mote");
        host.shares().trust(share);

        host.save(withImage("dot.png"), share, file);

        Project saved = host.format().read(file).project();
        assertThat(saved.assets().files().getFirst().path()).startsWith("fire-files/");
        assertThat(Host.load("").newAssetLoader().load(saved, file.getParent()).image(saved, 0))
                .contains(Pixels.WHITE);
    }

    @Test
    void aShareIsReadOnlyIfTheEffectIsOnItOrTheUserChoseIt() throws Exception {
        Project project = withImage("//server/art/fx/dot.png");
        FileRef image = project.assets().files().getFirst();
        Path local = windows.getPath("C:\\work");

        assertThat(host.newAssetLoader().load(project, local).image(image).failure())
                .contains("network share");
        assertThat(host.newAssetLoader()
                        .load(project, share.resolve("other"))
                        .image(image)
                        .content())
                .isNotNull();
        host.shares().trust(share.resolve("dot.png"));
        assertThat(host.newAssetLoader().load(project, local).image(image).content())
                .isNotNull();
    }

    private Project withImage(String path) throws UnreadableException {
        String text = "{\"mote\": 1, \"assets\": {\"images\": [{\"id\": 0, \"path\": \"" + path + "\"}]}}";
        return host.format().read("test", text.getBytes(StandardCharsets.UTF_8)).project();
    }
}
