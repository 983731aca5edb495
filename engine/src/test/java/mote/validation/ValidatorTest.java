package mote.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import mote.base.problem.Problem;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.model.asset.LoadedAssets;
import mote.model.format.ParsedProject;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.testing.Fixtures;
import mote.testing.RandomProjects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidatorTest {
    private final Validator validator = new Validator(ModuleCatalog.builtIn());

    /** Confetti really played these, so an error would be a false one. */
    @Test
    void noRecordedCaseHasAnErrorForMote() {
        assertThat(Fixtures.names())
                .allSatisfy(name -> assertThat(validator.check(Fixtures.recorded(name), LoadedAssets.NONE))
                        .as(name)
                        .noneMatch(problem -> problem.severity(TargetRuntime.MOTE) == Severity.ERROR));
    }

    @Test
    void theManualsExampleIsValidAndPlays() throws IOException {
        String example = Files.readString(Path.of("../docs/format.md")).split("```(json)?", -1)[1];
        ParsedProject source = Fixtures.read(example);

        assertThat(source.problems()).isEmpty();
        assertThat(validator.checkFor(TargetRuntime.CONFETTI, source.project(), LoadedAssets.NONE))
                .isEmpty();
        assertThat(Fixtures.run(Fixtures.playing(source.project()), 60).particleCount())
                .isBetween(99, 100);
    }

    @Test
    void aValueOutOfRangeAndARepeatedIdAreWarnings() {
        Project project = Fixtures.project(
                "{assets: {forceFields: [{id: 1, type: 'Wind'}, {id: 1, type: 'LinearDrag', strength: 2}]}}");

        assertThat(validator.checkFor(TargetRuntime.MOTE, project, LoadedAssets.NONE))
                .allMatch(problem -> problem.severity(TargetRuntime.MOTE) == Severity.WARNING)
                .map(Problem::message)
                .containsExactly(
                        "strength should be at most 1 (found 2)",
                        "a later entry has the same id, and replaces this one");
    }

    @ParameterizedTest
    @CsvSource({"degenerate-attraction-at-origin, move the origin", "degenerate-zero-direction, give it a direction"})
    void linearIsNotBlamedForANanInALargerBatch(String name, String advice) {
        assertThat(validator.checkFor(TargetRuntime.MOTE, Fixtures.recorded(name), LoadedAssets.NONE))
                .map(Problem::message)
                .anyMatch(message -> message.contains(advice))
                .noneMatch(message -> message.contains("Linear"));
    }

    @Test
    void randomProjectsAreReportedWithoutFailing() {
        assertThat(IntStream.range(0, 50)
                        .map(seed -> validator
                                .checkFor(TargetRuntime.CONFETTI, RandomProjects.project(seed), LoadedAssets.NONE)
                                .size()))
                .allMatch(problems -> problems > 0);
    }
}
