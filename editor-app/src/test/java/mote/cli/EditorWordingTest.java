package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mote.base.problem.TargetRuntime;
import mote.editor.panel.problem.ProblemRow;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.format.ParsedProject;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the command line says with keys and ids, the editor says without. */
class EditorWordingTest {
    private static final String KEYS_AND_IDS =
            "\\b(?!NaN)[A-Za-z][a-z]+[A-Z][a-z]+|(emitter|effect|image|model|sheet|spawner|force|linker) \\d|\\w/\\w";

    @TempDir
    Path folder;

    @Test
    void noProblemOfAProjectNamesAKeyOrAnId() {
        List<String> messages =
                ConfettiFaults.all().flatMap(fault -> messagesOf(fault.text())).toList();

        assertThat(messages)
                .hasSizeGreaterThan(40)
                .allSatisfy(message -> assertThat(message).doesNotContainPattern(KEYS_AND_IDS));
        assertThat(messages).anyMatch(message -> message.startsWith("\"rgba.png\" is not in \"Sprite images\""));
    }

    private Stream<String> messagesOf(String text) {
        try {
            ParsedProject source =
                    CommandResult.SERVICES.format().read("effect", text.getBytes(StandardCharsets.UTF_8));
            Project project = source.project();
            Schema schema = CommandResult.SERVICES.schema();
            LoadedAssets assets = CommandResult.SERVICES.newAssetLoader().load(project, folder);
            return source.isDamaged()
                    ? Stream.empty()
                    : ProblemRow.of(
                                    new Validator(schema).check(project, assets),
                                    TargetRuntime.CONFETTI,
                                    schema.root(project))
                            .stream()
                            .map(ProblemRow::message);
        } catch (UnreadableProjectException _) {
            return Stream.empty();
        }
    }
}
