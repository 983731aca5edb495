package mote.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import mote.draw.Camera;
import mote.draw.ColorSpace;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.Viewport;
import mote.render.element.Element;
import mote.testing.TestGame;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class FallbackBudgetTest {
    private static final String STREAM = "type: 'ConstantRate', rate: 8000";

    private static ParticleSystem played(String mode, String pattern, int budget, int steps) {
        ParticleSystem system = TestGame.library(TestGame.spray("mote")
                        .emits(pattern)
                        .with("simulation: '" + mode + "'")
                        .owner())
                .newSystem();
        system.setFallbackBudget(budget);
        TestGame.play(system);
        TestGame.run(system, steps);
        return system;
    }

    private static float spriteWidth(ParticleSystem system) {
        float[] identity = new Matrix4f().get(new float[16]);
        return DrawListBuilder.create(
                        new HostCapabilities(HostCapabilities.ShaderLanguage.GLSL_ES_300, true, true, true))
                .build(
                        system,
                        new Camera(identity, identity, false),
                        new HostTarget(new Viewport(0, 0, 8, 8), PixelFormat.RGBA8, ColorSpace.GAMMA, null),
                        DrawListBuilder.ALL_LAYERS)
                .vertices()
                .array()[Element.SIZE];
    }

    @Test
    void aStreamIsThinnedEvenlyFromItsStartAndCoversAsMuch() {
        ParticleSystem system = played("Stateless", STREAM, 1000, 60);

        assertThat(played("Stateless", STREAM, 1000, 15).particleCount()).isCloseTo(500, withinPercentage(3));
        assertThat(system.particleCount()).isCloseTo(1000, withinPercentage(5));
        assertThat(spriteWidth(system))
                .isCloseTo(2 * spriteWidth(played("Cpu", STREAM, 1000, 60)), withinPercentage(3));
        assertThat(system.warnings())
                .singleElement()
                .asString()
                .endsWith("runs on the CPU, thinned to about 1000 particles");
    }

    @Test
    void aBurstIsThinnedToo() {
        assertThat(played("Gpu", "type: 'SingleBurst', count: 64000", 1000, 5).particleCount())
                .isEqualTo(1000);
    }

    @Test
    void whatFitsOrAsksForTheCpuIsLeftAlone() {
        for (ParticleSystem system : List.of(played("Gpu", STREAM, 4500, 60), played("Cpu", STREAM, 1000, 60))) {
            assertThat(system.particleCount()).isCloseTo(4000, withinPercentage(4));
            assertThat(system.warnings()).isEmpty();
        }
    }
}
