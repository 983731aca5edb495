package mote.simulation.compile;

import static org.assertj.core.api.Assertions.assertThat;

import mote.base.cache.TableCache;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import org.junit.jupiter.api.Test;

class ShaderTextTest {
    @Test
    void namesNeverReachAShader() {
        assertThat(shaderWith("*/ }\\n#error 炎")).isEqualTo(shaderWith("plain")).contains("push");
    }

    private static String shaderWith(String name) {
        Project project = Fixtures.project("""
            {parameters: [{type: 'Number', name: 'NAME 2'}], assets: {
              forceFields: [{id: 0, name: 'NAME', type: 'FollowTarget', targetProvider: 'NAME',
                             bindings: [{property: 'dampingRatio', parameter: 'NAME 2'}]}],
              particleSpawners: [{id: 0, name: 'NAME'}], emissionPatterns: [{id: 0, type: 'SingleBurst'}],
              particleEmitterDescriptors: [{id: 0, name: 'NAME', dialect: 'mote', simulation: 'gpu',
                                            particleSpawnerId: 0, emissionPatternId: 0, forceFieldIds: [0]}],
              particleEffectDescriptors: [{id: 0, name: 'NAME', emitterSpawnContexts: [{emitterDescriptorId: 0}]}]}}
            """.replace("NAME", name));
        Simulation simulation = new Simulation(
                project,
                LoadedAssets.NONE,
                WorkerPool.SINGLE_THREADED,
                new TableCache(),
                new GpuCapabilities(true, true, 1000));
        simulation.play(0, 0);
        return Fixtures.run(simulation, 1)
                .contents()
                .spawnLogs()
                .getFirst()
                .emitterShader()
                .source();
    }
}
