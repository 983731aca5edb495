package mote.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import mote.spi.Vec3;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Effects built and played with nothing but the public API. */
class ParticleSystemTest {
    private EffectLibrary library;
    private ParticleSystem system;

    @BeforeEach
    void build() throws EffectException {
        Part spawner = Part.of()
                .set("linearVelocityAttributeGenerator", Part.of("Random").set("maximum", new Vec3(1, 1, 1)))
                .set("lifetimeAttributeGenerator", 0.5f);
        Part pop = emitter("Pop", 3, spawner);
        Part held = emitter("Held", 5, spawner)
                .add("motionBehaviorIds", Part.of("SnapTarget").set("targetProvider", "hand"));
        library = EffectLibrary.builder()
                .set("seed", 7)
                .effect("Pop", launch(pop))
                .effect("Hold", launch(held))
                .build();
        system = library.newSystem();
    }

    @Test
    void effectsPlayBesideEachOtherAndFinish() {
        system.play("Pop");
        system.play("Pop");
        system.play("Hold", 0.15f);

        system.update(0.1);
        assertThat(system.particleCount()).isEqualTo(6);
        assertThat(heights()).doesNotHaveDuplicates();
        system.update(0.1);
        assertThat(system.particleCount()).isEqualTo(11);
        assertThat(system.isFinished()).isFalse();
        IntStream.range(0, 6).forEach(_ -> system.update(0.1));
        assertThat(system.isFinished()).isTrue();
    }

    @Test
    void theTimeScaleSlowsAndPauses() {
        system.setTimeScale(0.5);
        assertThat(system.update(0.1)).isEqualTo(3);
        system.setTimeScale(0);
        assertThat(system.update(10)).isZero();
        assertThat(system.time()).isCloseTo(0.05f, within(1e-6f));
    }

    @Test
    void aLongFrameTakesEightStepsAndDropsTheRest() {
        assertThat(List.of(system.update(5), system.update(0), system.update(0)))
                .containsExactly(8, 0, 0);
    }

    @Test
    void afterAResetTheSameEffectPlaysTheSame() {
        system.play("Pop");
        system.update(0.1);
        List<Float> first = heights();

        system.reset();
        assertThat(system.time()).isZero();
        assertThat(system.particleCount()).isZero();
        system.play("Pop");
        system.update(0.1);

        assertThat(heights()).hasSize(3).isEqualTo(first);
    }

    @Test
    void parametersOutlastAReset() {
        system.setParameter("hand", 0, 4, 0);
        system.reset();
        system.play("Hold");
        system.update(0.1);

        assertThat(heights()).hasSize(5).allSatisfy(height -> assertThat(height).isCloseTo(4, within(1e-6f)));
    }

    @Test
    void aBuiltLibrarySavesAndLoads(@TempDir Path folder) throws IOException, EffectException {
        EffectLibrary loaded = EffectLibrary.load(Files.writeString(folder.resolve("pop.mote"), library.toJson()));

        assertThat(loaded.effects()).containsExactly("Pop", "Hold");
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.toJson()).isEqualTo(library.toJson());
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> system.play("Fizz")).hasMessage("there is no effect \"Fizz\"");
        assertThatThrownBy(() -> system.update(Double.NaN)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> EffectLibrary.load(Path.of("gone.mote")))
                .hasMessageContaining("gone.mote: error: cannot read it");
        assertThatThrownBy(() -> EffectLibrary.builder()
                        .effect("E", launch(Part.of().set("colour", 1)))
                        .build())
                .hasMessageContaining("unknown key \"colour\"");
        assertThatThrownBy(() ->
                        EffectLibrary.builder().effect("E", launch(Part.of())).build())
                .hasMessageContaining("particleSpawnerId is missing");
    }

    private static Part emitter(String name, int count, Part spawner) {
        return Part.of()
                .set("name", name)
                .set("particleSpawnerId", spawner)
                .set("emissionPatternId", Part.of("SingleBurst").set("count", count));
    }

    private static Part launch(Part emitter) {
        return Part.of()
                .set("emitterDescriptorId", emitter)
                .set("timeRange", Part.of().set("duration", 0.1f));
    }

    private List<Float> heights() {
        List<Float> heights = new ArrayList<>();
        system.read(particles -> IntStream.range(particles.start(), particles.end())
                .forEach(i -> heights.add(particles.position().y()[i])));
        return heights;
    }
}
