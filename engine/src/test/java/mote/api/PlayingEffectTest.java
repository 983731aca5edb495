package mote.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

class PlayingEffectTest {
    @Test
    void aGameMovesStopsAndRestartsALoop() throws EffectException {
        Part emitter = Part.of()
                .set("dialect", "mote")
                .set("emissionPatternId", Part.of("ConstantRate"))
                .set(
                        "particleSpawnerId",
                        Part.of()
                                .set("lifetimeAttributeGenerator", 0.25f)
                                .set("linearVelocityAttributeGenerator", Vec3.ZERO));
        ParticleSystem system = EffectLibrary.builder()
                .effect(
                        "Torch",
                        Part.of()
                                .set("emitterDescriptorId", emitter)
                                .set("timeRange", Part.of().set("loop", true).set("duration", 0.2)))
                .build()
                .newSystem();

        PlayingEffect torch = system.play("Torch");
        torch.moveTo(4, 0, 0);
        assertThat(positionsAfterASecond(system)).containsExactly(4f);

        torch.stop();
        assertThat(positionsAfterASecond(system)).isEmpty();
        assertThat(system.isFinished()).isTrue();

        torch.moveTo(-1, 0, 0);
        torch.restart();
        assertThat(positionsAfterASecond(system)).containsExactly(-1f);
    }

    private static Set<Float> positionsAfterASecond(ParticleSystem system) {
        for (int frame = 0; frame < 30; frame++) {
            system.update(1.0 / 30);
        }
        Set<Float> positions = new HashSet<>();
        system.read(particles -> IntStream.range(particles.start(), particles.end())
                .forEach(i -> positions.add(particles.position().x()[i])));
        return positions;
    }
}
