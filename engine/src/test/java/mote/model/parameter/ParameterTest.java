package mote.model.parameter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
                    + " 0]}, {type: 'Color', name: 'tint', value: [1, 0, 0, 1]}]";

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
        assertThat(simulation.trails().getFirst().get(0, Polyline.COLOR + 1)).isEqualTo(0.5f);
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
        assertThat(new Validator(ModuleCatalog.builtIn())
                        .checkFor(TargetRuntime.MOTE, emitter.owner().project(), LoadedAssets.NONE))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(message);
    }

    private static TestProject.EmitterBuilder emitter() {
        return new TestProject().root(PARAMETERS).emitter(0);
    }
}
