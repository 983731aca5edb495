package mote.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.Function;
import mote.asset.Assets;
import mote.bake.Bakery;
import mote.catalog.Catalog;
import mote.glsl.Recipe;
import mote.particle.Crew;
import mote.simulation.Simulation;
import mote.swarm.Hardware;
import mote.testing.Fixtures;
import mote.testing.Rig;
import mote.testing.Seen;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;

class FallbackTest {
    private static final Hardware MODERN = new Hardware(true, true, 1000);

    private static Simulation on(Hardware hardware, Rig.Draft draft) {
        Simulation simulation = new Simulation(draft.rig().project(), Assets.NONE, Crew.SOLO, new Bakery(), hardware);
        simulation.play(0, 0);
        return Fixtures.run(simulation, 2);
    }

    @Test
    void whatAModeCannotRunIsPlayedWholeOnTheCpuWithTheReason() {
        Rig.Draft draft = Rig.lone()
                .burst(5)
                .with("simulation: 'Stateless', trailConfiguration: {}")
                .force("type: 'CurlNoise'");
        Simulation simulation = on(MODERN, draft);
        String reason = "runs on the CPU: only the CPU has trails; Curl noise needs particles that are stored";

        assertThat(simulation.fallbacks()).containsExactly(Map.entry(0, reason));
        assertThat(Seen.of(simulation)).hasSize(5);
        assertThat(simulation.trails()).hasSize(5);
        assertThat(new Validator(Catalog.builtIn()).check(draft.rig().project(), Assets.NONE))
                .anyMatch(problem -> problem.message().equals(reason)
                        && problem.address().toString().endsWith("simulation"));
    }

    @Test
    void withoutComputeShadersOnlyStatelessEmittersLeaveTheCpu() {
        Hardware old = new Hardware(true, false, 1000);

        assertThat(on(old, Rig.lone().with("simulation: 'Gpu'")).fallbacks()).containsValue(Translation.NO_COMPUTE);
        assertThat(on(old, Rig.lone().with("simulation: 'Stateless'")).swarms()).hasSize(1);
    }

    @Test
    void moreThanTheDeviceHoldsIsAWarning() {
        Simulation simulation = on(MODERN, Rig.lone().burst(5000).with("simulation: 'Gpu'"));

        assertThat(simulation.particleCount()).isEqualTo(1000);
        assertThat(simulation.warnings()).singleElement().asString().contains("1,000 particles on the GPU");
    }

    @Test
    void valuesStayOutOfTheShadersText() {
        Function<String, Recipe> recipe = strength -> on(
                        MODERN, Rig.lone().with("simulation: 'Gpu'").force("type: 'Vortex', strength: " + strength))
                .swarms()
                .getFirst()
                .recipe();

        assertThat(recipe.apply("1").source()).isEqualTo(recipe.apply("2.5").source());
        assertThat(recipe.apply("1").values()).isNotEqualTo(recipe.apply("2.5").values());
    }
}
