package mote.model.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.Part;
import mote.base.json.JsonWriter;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.kernel.schema.Schema;
import mote.model.asset.LoadedAssets;
import mote.model.parameter.ParameterBinder;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.model.project.ParameterBinding;
import mote.model.project.PathStyle;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.spi.Rgba;
import mote.testing.Fixtures;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Format1MigrationTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();

    @Test
    void anIndexBecomesAnIdInAnyKindOfList() {
        Project migrated = format1("""
            parameters: [{type: 'Number', name: 'n', value: 3}], assets: {particleEmitterDescriptors: [
              {id: 0, particleSpawnerId: 0, emissionPatternId: 0, speedOverLife: {keys: [{}, {time: 1}]},
               trailConfiguration: {pathConfiguration: {colorStart: [1, 2]}},
               bindings: [{property: 'speedOverLife/keys/1/value', parameter: 'n'},
                          {property: 'trailConfiguration/pathConfiguration/colorStart/1', parameter: 'n'},
                          {property: 'trailConfiguration/pathConfiguration/colorGradient/0/g', parameter: 'n'},
                          {property: 'speedOverLife/keys/7/value', parameter: 'n'}]}]}""");

        Asset<Emitter> bound = ParameterBinder.applyDefaults(migrated)
                .assets()
                .particleEmitterDescriptors()
                .getFirst();
        PathStyle style = bound.value().trailConfiguration().pathConfiguration();
        assertThat(migrated.assets().particleEmitterDescriptors().getFirst().bindings())
                .map(ParameterBinding::property)
                .containsExactly(
                        "speedOverLife/keys/#1/value",
                        "trailConfiguration/pathConfiguration/colorStart/#1",
                        "trailConfiguration/pathConfiguration/colorGradient/#0/g",
                        "speedOverLife/keys/7/value");
        assertThat(bound.value().speedOverLife().keys().getLast().value()).isEqualTo(3);
        assertThat(style.colorStart()).containsExactly(1f, 3f);
        assertThat(style.colorGradient()).containsExactly(new Rgba(1, 3, 1, 0));
        assertThat(Fixtures.read(Fixtures.FORMAT.write(migrated)).project()).isEqualTo(migrated);
    }

    @Test
    void anUnknownKeyIsNotTakenForATag() {
        String assets = """
            assets: {particleEffectDescriptors: [{id: 0, emitterSpawnContexts: [{id: 'mine', emitterDescriptorId: 0}]}],
              particleEmitterDescriptors: [{id: 0, particleSpawnerId: 0, emissionPatternId: 0,
                trailConfiguration: {enabled: false}, notes: {id: 4}}]}""";
        Project confetti = Fixtures.read(JsonWriter.print(Fixtures.json("{" + assets + "}")))
                .project();

        for (Project project : List.of(format1(assets), confetti)) {
            String saved = Fixtures.FORMAT.write(project);
            assertThat(saved)
                    .contains("\"unread:id\": \"mine\"", "\"unread:enabled\": false", "\"notes\": {\"id\": 4}");
            assertThat(Fixtures.read(saved)
                            .project()
                            .assets()
                            .particleEmitterDescriptors()
                            .getFirst()
                            .value()
                            .trailConfiguration())
                    .isNotNull();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'camera': 7",
                "'camera': {value: 'words'}",
                "'camera': {value: {}, bindings: [3]}",
                "'budget': {value: {particles: 5}}",
                "'particleEmitterDescriptors/9/trailConfiguration': {value: {}}"
            })
    void aStashEntryThatCannotGoBackIsKept(String entry) {
        Project migrated = format1("assets: {}, budget: {}, editor: {stash: {" + entry + "}}");

        assertThat(migrated.editor()).isEqualTo(Fixtures.json("{stash: {" + entry + "}}"));
        assertThat(migrated.leftovers().disabledParts()).isEmpty();
    }

    @Test
    void aProblemIsReportedOnItsLineOfTheOldFile() {
        ParsedProject source = Fixtures.read("""
            {"mote": 1, "assets": {"particleEmitterDescriptors": [
              {"id": 5, "particleSpawnerId": 0, "emissionPatternId": 0}]},
             "editor": {"stash": {"particleEmitterDescriptors/5/trailConfiguration": {
               "value": {
                 "persistenceLifetime": -1,
                 "blaid": 2},
               "bindings": [
                 {"property": "trailConfiguration/persistenceLifetime", "parameter": "gone"}]}}}}""");
        List<Problem> problems = new ArrayList<>(source.problems());
        problems.addAll(new Validator(SCHEMA).check(source.project(), LoadedAssets.NONE));

        assertThat(source.diagnose(problems, TargetRuntime.MOTE))
                .filteredOn(diagnostic -> diagnostic.position().line() > 2)
                .map(diagnostic -> diagnostic.position().line() + " " + diagnostic.message())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("5 ").contains("at least 0"),
                        line -> assertThat(line).startsWith("6 ").contains("blaid"),
                        line -> assertThat(line).startsWith("8 ").contains("\"gone\""));
    }

    @Test
    void aBuilderStillNamesAnEntryByItsIndex() throws EffectException {
        Part emitter = Part.of()
                .set("dialect", "mote")
                .set("particleSpawnerId", Part.of())
                .set("emissionPatternId", Part.of("SingleBurst"))
                .set("speedOverLife", Part.of())
                .set(
                        "bindings",
                        List.of(Part.of()
                                .set("property", "speedOverLife/keys/1/value")
                                .set("parameter", "intensity")));

        EffectLibrary library = EffectLibrary.builder()
                .set("parameters", List.of(Part.of("Number")))
                .effect("a", Part.of().set("emitterDescriptorId", emitter))
                .build();

        assertThat(library.warnings()).isEmpty();
        assertThat(library.toJson()).contains("speedOverLife/keys/#1/value");
    }

    private static Project format1(String terseKeys) {
        ParsedProject source = Fixtures.read(JsonWriter.print(Fixtures.json("{mote: 1, " + terseKeys + "}")));
        assertThat(source.isDamaged()).isFalse();
        return source.project();
    }
}
