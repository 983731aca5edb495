package mote.simulation.dialect.mote;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import mote.simulation.Simulation;
import mote.simulation.SimulationSnapshot;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.ParticleBlock;
import mote.testing.Fixtures;
import mote.testing.Rig;
import mote.testing.Seen;
import org.junit.jupiter.api.Test;

class StorageTest {
    private static Rig.Draft fountain() {
        return Rig.lone()
                .emits("type: 'ConstantRate', rate: 6000")
                .force("type: 'Directional'")
                .force("type: 'LinearDrag'")
                .visual("type: 'FadeOut'")
                .visual("type: 'ShrinkOut'")
                .born("color", "{type: 'Random', minimum: [0.2, 0.5, 1, 1], maximum: [1, 1.5, 2, 1]}")
                .born("scale", "{type: 'RandomSize'}")
                .born("rotation", "[0, 0, 30]")
                .born("linearVelocity", "{type: 'Random', minimum: [-3, 9, -3], maximum: [3, 14, 3]}")
                .born("lifetime", "{type: 'Random', minimum: 0.3, maximum: 0.6}");
    }

    private static int numbersIn(Simulation simulation) {
        return simulation.pools().getFirst().numbersPerParticle();
    }

    @Test
    void anEmitterTakesMemoryOnlyForTheParticlesThatItHas() {
        Rig rig = new Rig();
        for (int id = 0; id < 100; id++) {
            rig.emitter(id).emits("type: 'ConstantRate', rate: 2").born("lifetime", "1");
        }

        assertThat(rig.idle().snapshot().bytes())
                .as("for all that a simulation shares, and 100 idle emitters")
                .isLessThan(Rig.lone().rig().idle().snapshot().bytes() + 100 * 6000);
        assertThat(Fixtures.run(rig.play(), 300).pools())
                .hasSize(100)
                .allMatch(pool -> pool.size() > 0 && pool.storage() == 16);
    }

    @Test
    void particlesAreTheSameWhileTheirStorageGrowsAndAfterGoingBack() {
        Rig.Draft draft = Rig.lone()
                .emits("type: 'ConstantRate', rate: 600")
                .shape("type: 'RandomSphere'")
                .born("lifetime", "9")
                .born("scale", "{type: 'RandomSize'}");
        Simulation simulation = draft.after(1);
        List<Seen> first = Seen.of(simulation);
        SimulationSnapshot early = simulation.snapshot();
        List<Seen> later = Seen.of(Fixtures.run(simulation, 200));
        simulation.restore(early);

        assertThat(later).hasSizeGreaterThan(ParticleBlock.SIZE).startsWith(first.toArray(Seen[]::new));
        assertThat(Seen.of(Fixtures.run(simulation, 200))).isEqualTo(later);
    }

    @Test
    void aFountainStoresElevenNumbersAndLooksAsIfItStoredAll() {
        Simulation lean = fountain().after(40);
        Simulation full = fountain().with("shading: {sort: 'NearestOnTop'}").after(40);

        assertThat(numbersIn(lean)).isEqualTo(11);
        assertThat(numbersIn(full)).isGreaterThan(25);
        assertThat(Seen.of(lean)).hasSizeGreaterThan(2 * ParticleBlock.SIZE).isEqualTo(Seen.of(full));
    }

    @Test
    void itStartsToStoreMoreWhenTheGameScalesIt() {
        Function<Rig.Draft, Simulation> grown = draft -> {
            Simulation simulation = draft.rig().idle();
            simulation.keepEarlierStep();
            EffectInstance effectInstance = simulation.play(0, 0);
            Fixtures.run(simulation, 20);
            effectInstance.destination.size = 2;
            return Fixtures.run(simulation, 5);
        };

        assertThat(Seen.of(grown.apply(fountain())))
                .isEqualTo(Seen.of(grown.apply(fountain().with("shading: {sort: 'NearestOnTop'}"))));
    }

    @Test
    void confettisFountainStoresUnder120Bytes() {
        assertThat(Float.BYTES * numbersIn(fountain().dialect("confetti").after(5)))
                .isLessThan(120);
    }
}
