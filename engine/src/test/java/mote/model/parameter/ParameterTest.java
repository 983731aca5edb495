package mote.model.parameter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mote.base.problem.Problem;
import mote.base.problem.TargetRuntime;
import mote.model.asset.LoadedAssets;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.path.Polyline;
import mote.spi.Rgba;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParameterTest {
    private static final String PARAMETERS =
            "parameters: [{type: 'Number', name: 'intensity', value: 2}, {type: 'Vector', name: 'wind', value: [1, 0,"
                    + " 0]}, {type: 'Color', name: 'tint', value: [1, 0, 0, 1]}, {type: 'Gradient', name: 'colors'}]";

    @Test
    void aRateFollowsANumberWhilePlaying() {
        Simulation simulation = emitter()
                .emits("type: 'ConstantRate', rate: 300, bindings: [{property: 'rate', parameter: 'intensity', mode:"
                        + " 'Multiply'}]")
                .after(60);
        assertThat(simulation.particleCount()).isCloseTo(600, within(1));

        simulation.setParameter("intensity", 0.1f);
        assertThat(Fixtures.run(simulation, 60).particleCount()).isCloseTo(630, within(1));
    }

    @Test
    void aForceFollowsAVectorAndActsOnParticlesThatAreAlive() {
        Simulation simulation = emitter()
                .force("type: 'Directional', strength: 3, applyMode: 'Velocity', bindings: [{property: 'direction',"
                        + " parameter: 'wind'}]")
                .after(60);
        simulation.setParameter("wind", 0, 0, 5);

        ParticleState.assertNear(
                ParticleState.only(Fixtures.run(simulation, 30)).position(), 3, 0, 1.5, 1e-4);
    }

    @Test
    void aColourCanTintAGradientsStopAndATrail() {
        Simulation simulation = emitter()
                .visual("type: 'ColorOverLife', gradient: {colors: [{id: 4, color: [2, 2, 2]}], alphas: []}, bindings:"
                        + " [{property: 'gradient/colors/#4/color', parameter: 'tint', mode: 'Multiply'}]")
                .with(
                        "trailConfiguration: {pathConfiguration: {appendParticleColor: false, colorGradient: [{id: 0, value: [1, 1, 1, 0]}]}}, bindings: [{property:"
                                + " 'trailConfiguration/pathConfiguration/colorGradient/#0', parameter: 'tint'}]")
                .after(1);
        assertThat(ParticleState.only(simulation).color()).isEqualTo(new Rgba(2, 0, 0, 1));

        simulation.setParameter("tint", 0, 0.5f, 1, 1);
        assertThat(ParticleState.only(Fixtures.run(simulation, 1)).color()).isEqualTo(new Rgba(0, 1, 2, 1));
        assertThat(simulation.contents().trails().getFirst().get(0, Polyline.COLOR + 1))
                .isEqualTo(0.5f);
    }

    @Test
    void aBoundParameterIsNoProvider() {
        Simulation simulation = emitter()
                .force("type: 'Directional', bindings: [{property: 'direction', parameter: 'wind'}]")
                .motion("type: 'SnapTarget', targetProvider: 'hand'")
                .after(1);

        assertThat(simulation.providers()).containsExactly("hand");
    }

    @Test
    void aVectorIsAlsoATargetWithADefault() {
        Simulation simulation =
                emitter().motion("type: 'SnapTarget', targetProvider: 'wind'").after(1);
        ParticleState.assertNear(ParticleState.only(simulation).position(), 1, 0, 0, 0);

        simulation.setParameter("wind", 4, 5, 6);
        ParticleState.assertNear(ParticleState.only(Fixtures.run(simulation, 1)).position(), 4, 5, 6, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "strength, gust, there is no parameter",
        "strenth, intensity, does not lead to",
        "strength, wind, not the same kind"
    })
    void anInvalidBindingIsReportedAndSkipped(String property, String parameter, String message) {
        TestProject.EmitterBuilder emitter = emitter()
                .force("type: 'Directional', strength: 6, bindings: [{property: '" + property + "', parameter: '"
                        + parameter + "'}]");

        assertThat(ParticleState.only(emitter.after(60)).velocity().y()).isCloseTo(-6, within(1e-4f));
        assertThat(onlyProblem(emitter.owner())).contains(message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{property: 'gradient', parameter: 'tint'} | not the same kind",
                "{property: 'gradient', parameter: 'colors', mode: 'Multiply'} | can only be replaced",
                "{property: 'gradient/colors/#4/color', parameter: 'tint', remap: {}} | only a number parameter can be remapped",
                "{property: 'gradient/colors/#4/color', parameter: 'tint'}, {property: 'gradient', parameter: 'colors'} | replaces the whole gradient",
                "{property: 'bindings/#1/remap/resolution', id: 1, parameter: 'intensity', remap: {}} | does not lead to"
            })
    void aBindingThatCannotApplyToAGradientIsReported(String bindings, String message) {
        assertThat(onlyProblem(emitter()
                        .visual("type: 'ColorOverLife', gradient: {colors: [{id: 4}]}, bindings: [" + bindings + "]")
                        .owner()))
                .contains(message);
    }

    @ParameterizedTest
    @CsvSource({"5, 0, 1, value is outside the range", "0.5, 1, 0, range has its minimum above its maximum"})
    void aDefaultOutsideItsRangeAndAReversedRangeAreReported(
            String value, String minimum, String maximum, String message) {
        TestProject project = new TestProject()
                .root("parameters: [{type: 'Number', value: %s, range: {minimum: %s, maximum: %s}}]"
                        .formatted(value, minimum, maximum));
        project.emitter(0);

        assertThat(onlyProblem(project)).contains(message);
    }

    @Test
    void aRateThatGrowsFarPastItsDefaultIsNotCutOff() {
        Simulation simulation = emitter()
                .emits("type: 'ConstantRate', rate: 1, bindings: [{property: 'rate', parameter: 'intensity'}]")
                .initial("lifetime", "2")
                .after(1);
        simulation.setParameter("intensity", 6000);

        assertThat(Fixtures.run(simulation, 60).particleCount()).isCloseTo(6000, within(1));
    }

    @Test
    void aSeekingParticleArrivesAtATargetThatHasMoved() {
        Simulation simulation = emitter()
                .force(
                        "type: 'Seek', speed: 10, acceleration: 100, arrivalRadius: 0.2, bindings: [{property: 'target', parameter: 'wind'}]")
                .after(1);
        simulation.setParameter("wind", -3, 0, 0);

        assertThat(Fixtures.run(simulation, 10).particleCount()).isOne();
        assertThat(Fixtures.run(simulation, 600).particleCount()).isZero();
    }

    private static String onlyProblem(TestProject project) {
        List<Problem> problems = new Validator(ModuleCatalog.builtIn())
                .checkFor(TargetRuntime.MOTE, project.project(), LoadedAssets.NONE);
        assertThat(problems).hasSize(1);
        return problems.getFirst().message();
    }

    private static TestProject.EmitterBuilder emitter() {
        return new TestProject().root(PARAMETERS).emitter(0);
    }
}
