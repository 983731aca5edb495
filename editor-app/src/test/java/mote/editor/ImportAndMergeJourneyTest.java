package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import mote.base.file.AtomicFile;
import mote.interop.merge.ProjectMerger;
import mote.model.project.Project;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;

class ImportAndMergeJourneyTest extends EditorWindowFixture {
    private static final String RATE = "emissionPatterns/0/rate";

    @Test
    void anArtistImportsAnEffectAndResolvesAMergeOfIt() throws Exception {
        Path source = Files.copy(Path.of("src/test/resources/imports/whirl.pex"), folder.resolve("whirl.pex"));
        Path file = folder.resolve("whirl.mote");
        willChoose(source);
        menu("File", "Import…");
        find("Import whirl.pex");
        assertThat(file).doesNotExist();
        click("Save beside it");
        waitUntil(
                "it is open",
                () -> file.equals(context.document().location().getValue().file()));
        assertThat(onFx(() -> context.document()
                        .location()
                        .getValue()
                        .warnings()
                        .getFirst()
                        .message()))
                .contains("spark.png");

        Project base = project();
        Project theirs = Fixtures.with(base, RATE, "70");
        AtomicFile.write(
                file,
                context.services()
                        .format()
                        .write(ProjectMerger.merge(
                                context.services().schema(), base, Fixtures.with(base, RATE, "40"), theirs)));
        find("Ours: 40 1/s");
        click("Theirs: 70 1/s");
        click("Apply");

        assertThat(project()).isEqualTo(theirs);
        assertThat(undoSteps()).endsWith("Resolve merge conflicts");
    }
}
