package mote.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import mote.interop.image.PngWriter;
import mote.model.asset.RgbaImage;
import mote.model.format.UnreadableProjectException;
import mote.model.project.FileRef;
import mote.model.project.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** On a Windows file system in memory. */
class NetworkShareTest {
    private final FileSystem windows = Jimfs.newFileSystem(Configuration.windows().toBuilder()
            .setRoots("C:\\", "\\\\server\\art\\")
            .build());
    private final Path fraction = windows.getPath("\\\\server\\art\\fx");
    private final AppServices services = AppServices.load("");

    @BeforeEach
    void writeImageOnTheShare() throws IOException {
        Files.write(Files.createDirectories(fraction).resolve("dot.png"), PngWriter.encode(RgbaImage.WHITE));
    }

    @Test
    void aProjectSavedAwayFromAShareKeepsItsImagesForWhoeverOpensIt() throws Exception {
        Path file = windows.getPath("C:\\work\\fire.mote");
        services.shares().trust(fraction);

        services.save(withImage("dot.png"), fraction, file);

        Project saved = services.format().read(file).project();
        assertThat(saved.assets().files().getFirst().path()).startsWith("fire-files/");
        assertThat(AppServices.load("")
                        .newAssetLoader()
                        .load(saved, file.getParent())
                        .image(saved, 0))
                .contains(RgbaImage.WHITE);
    }

    @Test
    void aShareIsReadOnlyIfTheEffectIsOnItOrTheUserChoseIt() throws Exception {
        Project project = withImage("//server/art/fx/dot.png");
        FileRef image = project.assets().files().getFirst();
        Path local = windows.getPath("C:\\work");

        assertThat(services.newAssetLoader().load(project, local).image(image).failure())
                .contains("network share");
        assertThat(services.newAssetLoader()
                        .load(project, fraction.resolve("other"))
                        .image(image)
                        .content())
                .isNotNull();
        services.shares().trust(fraction.resolve("dot.png"));
        assertThat(services.newAssetLoader().load(project, local).image(image).content())
                .isNotNull();
    }

    private Project withImage(String path) throws UnreadableProjectException {
        String text = "{\"mote\": 1, \"assets\": {\"images\": [{\"id\": 0, \"path\": \"" + path + "\"}]}}";
        return services.format()
                .read("test", text.getBytes(StandardCharsets.UTF_8))
                .project();
    }
}
