package mote.reference;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.util.regex.Pattern;
import mote.base.json.JsonWriter;
import mote.testing.ApiListing;
import mote.testing.Fixtures;
import mote.testing.GeneratedFiles;
import mote.testing.RandomProjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The generated files are up to date, and true. */
class ReferenceTest {
    private static final com.networknt.schema.Schema JSON_SCHEMA = SchemaRegistry.withDefaultDialect(
                    SpecificationVersion.DRAFT_2020_12)
            .getSchema(JsonSchemaWriter.write(), InputFormat.JSON);

    @Test
    void theModulePageIsCurrent() throws IOException {
        GeneratedFiles.assertCurrent("../docs/modules.md", ModulePage.write());
    }

    @Test
    void theJsonSchemaIsCurrent() throws IOException {
        GeneratedFiles.assertCurrent("../docs/mote.schema.json", JsonSchemaWriter.write());
    }

    @Test
    void thePublicApiIsAsListed() throws IOException {
        GeneratedFiles.assertUnchanged("api.txt", ApiListing.write("mote.api", "mote.draw", "mote.spi"));
    }

    @Test
    void everyLinkOnTheModulePageLeadsSomewhere() throws IOException {
        String page = ModulePage.write();

        assertThat(page)
                .contains(Pattern.compile("\\(#(\\w+-[\\w-]+)\\)")
                        .matcher(page)
                        .results()
                        .map(link -> "id=\"" + link.group(1) + "\"")
                        .distinct()
                        .toList());
    }

    @Test
    void everyCaseSatisfiesTheJsonSchemaBeforeAndAfterSaving() {
        assertThat(Fixtures.names()).isNotEmpty().allSatisfy(name -> {
            assertThat(JSON_SCHEMA.validate(Fixtures.text(name + ".json"), InputFormat.JSON))
                    .isEmpty();
            assertThat(JSON_SCHEMA.validate(Fixtures.FORMAT.write(Fixtures.recorded(name)), InputFormat.JSON))
                    .isEmpty();
        });
    }

    @Test
    void anySavedProjectSatisfiesTheJsonSchema() {
        for (long seed = 0; seed < 30; seed++) {
            assertThat(JSON_SCHEMA.validate(Fixtures.FORMAT.write(RandomProjects.project(seed)), InputFormat.JSON))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{mote: 3, assets: {}}",
                "{assets: {forceFields: [{id: 0, type: 'Gravity'}]}}",
                "{assets: {forceFields: [{type: 'Directional'}]}}",
                "{assets: {forceFields: [{id: 0, type: 'Directional', strength: 'strong'}]}}",
                "{assets: {forceFields: [{id: 0, type: 'Directional', direction: [0, 1]}]}}",
                "{assets: {particleSpawners: [{id: 0, phaseAttributeGenerator: {type: 'BrightnessColor'}}]}}"
            })
    void aWrongFileFailsTheJsonSchema(String terse) {
        assertThat(JSON_SCHEMA.validate(JsonWriter.print(Fixtures.json(terse)), InputFormat.JSON))
                .isNotEmpty();
    }
}
