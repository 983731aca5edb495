package mote.simulation.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.Function;
import mote.base.cache.TableCache;
import mote.kernel.glsl.EmitterShader;
import mote.model.asset.LoadedAssets;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;

class FallbackTest {
    private static final GpuCapabilities MODERN = new GpuCapabilities(true, true, 1000);

    private static Simulation on(GpuCapabilities capabilities, TestProject.EmitterBuilder draft) {
        Simulation simulation = new Simulation(
                draft.owner().project(), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED, new TableCache(), capabilities);
        simulation.play(0, 0);
        return Fixtures.run(simulation, 2);
    }

    @Test
    void whatAModeCannotRunIsPlayedWholeOnTheCpuWithTheReason() {
        TestProject.EmitterBuilder draft = TestProject.singleEmitter()
                .burst(5)
                .with("simulation: 'Stateless', trailConfiguration: {}")
                .force("type: 'CurlNoise'");
        Simulation simulation = on(MODERN, draft);
        String reason = "runs on the CPU: only the CPU has trails; Curl noise needs particles that are stored";

        assertThat(simulation.fallbacks()).containsExactly(Map.entry(0, reason));
        assertThat(ParticleState.of(simulation)).hasSize(5);
        assertThat(simulation.contents().trails()).hasSize(5);
        assertThat(new Validator(ModuleCatalog.builtIn()).check(draft.owner().project(), LoadedAssets.NONE))
                .anyMatch(problem -> problem.message().equals(reason)
                        && problem.address().toString().endsWith("simulation"));
    }

    @Test
    void withoutComputeShadersOnlyStatelessEmittersLeaveTheCpu() {
        GpuCapabilities old = new GpuCapabilities(true, false, 1000);

        assertThat(on(old, TestProject.singleEmitter().with("simulation: 'Gpu'"))
                        .fallbacks())
                .containsValue(GpuProgram.NO_COMPUTE);
        assertThat(on(old, TestProject.singleEmitter().with("simulation: 'Stateless'"))
                        .contents()
                        .spawnLogs())
                .hasSize(1);
    }

    @Test
    void moreThanTheDeviceHoldsIsAWarning() {
        Simulation simulation =
                on(MODERN, TestProject.singleEmitter().burst(5000).with("simulation: 'Gpu'"));

        assertThat(simulation.particleCount()).isEqualTo(1000);
        assertThat(simulation.warnings()).singleElement().asString().contains("1,000 particles on the GPU");
    }

    @Test
    void valuesStayOutOfTheShadersText() {
        Function<String, EmitterShader> emitterShader = strength -> on(
                        MODERN,
                        TestProject.singleEmitter()
                                .with("simulation: 'Gpu'")
                                .force("type: 'Vortex', strength: " + strength))
                .contents()
                .spawnLogs()
                .getFirst()
                .emitterShader();

        assertThat(emitterShader.apply("1").source())
                .isEqualTo(emitterShader.apply("2.5").source());
        assertThat(emitterShader.apply("1").values())
                .isNotEqualTo(emitterShader.apply("2.5").values());
    }
}
