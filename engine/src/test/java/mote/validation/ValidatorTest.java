package mote.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import mote.asset.Assets;
import mote.catalog.Catalog;
import mote.format.ProjectSource;
import mote.problem.Player;
import mote.problem.Problem;
import mote.problem.Severity;
import mote.project.Project;
import mote.testing.Fixtures;
import mote.testing.Inventor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidatorTest {
    private final Validator validator = new Validator(Catalog.builtIn());

    /** Confetti really played these, so an error would be a false one. */
    @Test
    void noRecordedCaseHasAnErrorForMote() {
        assertThat(Fixtures.names())
                .allSatisfy(name -> assertThat(validator.check(Fixtures.recorded(name), Assets.NONE))
                        .as(name)
                        .noneMatch(problem -> problem.severity(Player.MOTE) == Severity.ERROR));
    }

    @Test
    void theManualsExampleIsSoundAndPlays() throws IOException {
        String example = Files.readString(Path.of("../docs/format.md")).split("```(json)?", -1)[1];
        ProjectSource source = Fixtures.read(example);

        assertThat(source.problems()).isEmpty();
        assertThat(validator.checkFor(Player.CONFETTI, source.project(), Assets.NONE))
                .isEmpty();
        assertThat(Fixtures.run(Fixtures.playing(source.project()), 60).particleCount())
                .isBetween(99, 100);
    }

    @Test
    void aValueOutOfRangeAndARepeatedIdAreWarnings() {
        Project project = Fixtures.project(
                "{assets: {forceFields: [{id: 1, type: 'Wind'}, {id: 1, type: 'LinearDrag', strength: 2}]}}");

        assertThat(validator.checkFor(Player.MOTE, project, Assets.NONE))
                .allMatch(problem -> problem.severity(Player.MOTE) == Severity.WARNING)
                .map(Problem::message)
                .containsExactly(
                        "strength should be at most 1 (found 2)",
                        "a later entry has the same id, and takes this one's place");
    }

    @ParameterizedTest
    @CsvSource({"degenerate-attraction-at-origin, move the origin", "degenerate-zero-direction, give it a direction"})
    void linearIsNotBlamedForANanInALargerBatch(String name, String remedy) {
        assertThat(validator.checkFor(Player.MOTE, Fixtures.recorded(name), Assets.NONE))
                .map(Problem::message)
                .anyMatch(message -> message.contains(remedy))
                .noneMatch(message -> message.contains("Linear"));
    }

    @Test
    void nonsenseIsReportedWithoutFailing() {
        assertThat(IntStream.range(0, 50)
                        .map(seed -> validator
                                .checkFor(Player.CONFETTI, Inventor.project(seed), Assets.NONE)
                                .size()))
                .allMatch(problems -> problems > 0);
    }
}
