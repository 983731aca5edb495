package mote.simulation.dialect.confetti;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import mote.simulation.Simulation;
import mote.simulation.particle.ParticlePool;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfettiPoolTest {
    private record Life(int id, float end) {}

    /** The recorded effects fit in one block. This applies the rule that they show naively, over several blocks. */
    @ParameterizedTest
    @ValueSource(strings = {"type: 'ConstantRate', rate: 20000", "type: 'PeriodicBurst', count: 2048, interval: 0.25"})
    void eachOfTheDeadIsReplacedByTheLastWhateverBlocksTheyLieIn(String pattern) {
        Simulation simulation = TestProject.singleEmitter()
                .dialect("confetti")
                .emits(pattern)
                .initial("lifetime", "{type: 'Random', minimum: 0.02, maximum: 0.4}")
                .after(0);
        List<Life> expected = new ArrayList<>();
        int spawned = 0;
        int maxBlocks = 0;

        for (int step = 0; step < 60; step++) {
            simulation.step();
            ParticlePool pool =
                    simulation.contents().confettiWorlds().getFirst().pools().getFirst();
            List<Life> found = livesIn(pool);
            int known = spawned;
            List<Life> added = found.stream()
                    .filter(life -> life.id() >= known)
                    .sorted(Comparator.comparingInt(Life::id))
                    .toList();
            spawned += added.size();
            expected.addAll(added);
            for (int i = expected.size() - 1; i >= 0; i--) {
                if (simulation.time() >= expected.get(i).end()) {
                    Collections.swap(expected, i, expected.size() - 1);
                    expected.removeLast();
                }
            }
            assertThat(found).isEqualTo(expected);
            maxBlocks = Math.max(maxBlocks, pool.blocks().size());
        }

        assertThat(maxBlocks).isGreaterThan(2);
    }

    private static List<Life> livesIn(ParticlePool pool) {
        return pool.blocks().stream()
                .flatMap(block -> IntStream.range(0, block.count())
                        .mapToObj(i -> new Life(
                                block.id()[i],
                                block.spawnTime().x()[i] + block.lifetime().x()[i])))
                .toList();
    }
}
