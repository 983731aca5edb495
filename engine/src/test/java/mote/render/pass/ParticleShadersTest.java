package mote.render.pass;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import mote.base.cache.UploadCache;
import mote.draw.HostCapabilities;
import mote.model.asset.LoadedAssets;
import mote.model.project.Project;
import mote.render.build.ElementListBuilder;
import mote.render.element.Primitive;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.testing.TestGame;
import org.junit.jupiter.api.Test;

class ParticleShadersTest {
    private final ParticleShaders shaders = new ParticleShaders(List.of());
    private final DrawListWriter writer = new DrawListWriter(HostCapabilities.ShaderLanguage.GLSL_410);

    private static Primitive primitive(String blend) {
        Project project = TestGame.spray("mote")
                .with("shading: {blend: '" + blend + "'}")
                .owner()
                .project();
        return new ElementListBuilder(new Simulation(project, LoadedAssets.NONE, WorkerPool.SINGLE_THREADED))
                .sampleRuns()
                .getFirst()
                .primitive();
    }

    @Test
    void whatIsNoLongerDrawnIsForgottenAndTheRestIsKept() {
        Primitive drawn = primitive("Alpha");
        Primitive dropped = primitive("Additive");
        PrimitiveShading kept = shaders.shadingOf(drawn);
        PrimitiveShading forgotten = shaders.shadingOf(dropped);

        for (int list = 0; list < 2 * UploadCache.IDLE_FRAMES; list++) {
            shaders.trim(1, writer);
            assertThat(shaders.shadingOf(drawn)).isSameAs(kept);
        }

        assertThat(shaders.shadingOf(dropped)).isNotSameAs(forgotten);
    }
}
