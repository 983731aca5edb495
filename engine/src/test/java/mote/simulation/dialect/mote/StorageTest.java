package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.SimulationSnapshot;
import mote.simulation.particle.ParticleBlock;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;

class StorageTest {
    private static TestProject.EmitterBuilder fountain() {
        return TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 6000")
                .force("type: 'Directional'")
                .force("type: 'LinearDrag'")
                .visual("type: 'FadeOut'")
                .visual("type: 'ShrinkOut'")
                .initial("color", "{type: 'Random', minimum: [0.2, 0.5, 1, 1], maximum: [1, 1.5, 2, 1]}")
                .initial("scale", "{type: 'RandomSize'}")
                .initial("rotation", "[0, 0, 30]")
                .initial("linearVelocity", "{type: 'Random', minimum: [-3, 9, -3], maximum: [3, 14, 3]}")
                .initial("lifetime", "{type: 'Random', minimum: 0.3, maximum: 0.6}");
    }

    private static int wordsIn(Simulation simulation) {
        return simulation.contents().pools().getFirst().wordsPerParticle();
    }

    @Test
    void anEmitterTakesMemoryOnlyForTheParticlesThatItHas() {
        TestProject rig = new TestProject();
        for (int id = 0; id < 100; id++) {
            rig.emitter(id).emits("type: 'ConstantRate', rate: 2").initial("lifetime", "1");
        }

        assertThat(rig.idle().snapshot().bytes())
                .as("for all that a simulation shares, and 100 idle emitters")
                .isLessThan(
                        TestProject.singleEmitter().owner().idle().snapshot().bytes() + 100 * 6000);
        assertThat(Fixtures.run(rig.play(), 300).contents().pools())
                .hasSize(100)
                .allMatch(pool -> pool.size() > 0 && pool.allocatedCapacity() == 4);
    }

    @Test
    void particlesAreTheSameWhileTheirStorageGrowsAndAfterGoingBack() {
        TestProject.EmitterBuilder draft = TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 600")
                .shape("type: 'RandomSphere'")
                .initial("lifetime", "9")
                .initial("scale", "{type: 'RandomSize'}");
        Simulation simulation = draft.after(1);
        List<ParticleState> first = ParticleState.of(simulation);
        SimulationSnapshot early = simulation.snapshot();
        List<ParticleState> later = ParticleState.of(Fixtures.run(simulation, 200));
        simulation.restore(early);

        assertThat(later).hasSizeGreaterThan(ParticleBlock.SIZE).startsWith(first.toArray(ParticleState[]::new));
        assertThat(ParticleState.of(Fixtures.run(simulation, 200))).isEqualTo(later);
    }

    @Test
    void aFountainStoresElevenNumbersAndLooksAsIfItStoredAll() {
        Simulation lean = fountain().after(40);
        Simulation full = fountain().with("shading: {sort: 'NearestOnTop'}").after(40);

        assertThat(wordsIn(lean)).isEqualTo(11);
        assertThat(wordsIn(full)).isEqualTo(24);
        assertThat(ParticleState.of(lean))
                .hasSizeGreaterThan(2 * ParticleBlock.SIZE)
                .isEqualTo(ParticleState.of(full));
    }

    @Test
    void itStartsToStoreMoreWhenTheGameScalesIt() {
        Function<TestProject.EmitterBuilder, Simulation> grown = draft -> {
            Simulation simulation = draft.owner().idle();
            simulation.keepPreviousStep();
            EffectInstance effectInstance = simulation.play(0, 0);
            Fixtures.run(simulation, 20);
            effectInstance.settings.destination.scaleTo(2, 2, 2);
            return Fixtures.run(simulation, 5);
        };

        assertThat(ParticleState.of(grown.apply(fountain())))
                .isEqualTo(ParticleState.of(grown.apply(fountain().with("shading: {sort: 'NearestOnTop'}"))));
    }

    @Test
    void confettisFountainStoresUnder120Bytes() {
        assertThat(Float.BYTES * wordsIn(fountain().dialect("confetti").after(5)))
                .isLessThan(120);
    }
}
