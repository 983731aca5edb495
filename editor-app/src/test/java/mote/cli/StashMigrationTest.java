package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mote.base.json.Json;
import mote.base.json.JsonPath;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The first release saved one project twice: with a dozen optional parts enabled, and then with all of them in its
 * stash. Neither file is ever made again.
 */
class StashMigrationTest {
    private static final Path FOLDER = Path.of("src/test/resources/format-1-stash");
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final ProjectFormat FORMAT = new ProjectFormat(SCHEMA);

    @Test
    void enablingEveryStashedPartGivesTheProjectBack() throws UnreadableProjectException {
        Project project = read("disabled.mote");
        assertThat(project.editor()).isEqualTo(Json.Members.EMPTY);
        assertThat(project.camera()).isNull();
        List<JsonPath> parts = new ArrayList<>();
        SCHEMA.root(project).includingDisabled().walk(node -> {
            if (node.isDisabled() && node.type() instanceof ValueType.Maybe && node.value() != null) {
                parts.add(node.address());
            }
        });

        for (JsonPath part : parts) {
            project = SCHEMA.root(project).find(part).orElseThrow().withEnabled(true, Project.class);
        }

        assertThat(project)
                .usingRecursiveComparison()
                .ignoringCollectionOrderInFieldsMatchingRegexes(".*bindings")
                .isEqualTo(read("enabled.mote"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"enabled.mote", "disabled.mote"})
    void everyBindingHoldsAndASaveLosesNothing(String name) throws UnreadableProjectException {
        Project project = read(name);
        String saved = FORMAT.write(project);

        assertThat(saved.lines().filter(line -> line.contains("\"property\""))).hasSize(5);
        assertThat(new Validator(SCHEMA).check(project, LoadedAssets.NONE))
                .noneMatch(problem -> problem.message().contains("binding"));
        assertThat(FORMAT.read(name, saved.getBytes(StandardCharsets.UTF_8)).project())
                .isEqualTo(project);
    }

    private static Project read(String name) throws UnreadableProjectException {
        ParsedProject source = FORMAT.read(FOLDER.resolve(name));
        assertThat(source.problems()).isEmpty();
        return source.project();
    }
}
