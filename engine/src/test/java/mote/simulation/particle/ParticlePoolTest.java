package mote.simulation.particle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParticlePoolTest {
    private final BlockAllocator allocator = new BlockAllocator();
    private int nextId;

    /** A pool, and the ids that it should hold. */
    private record Checked(ParticlePool pool, List<Integer> ids) {}

    @ParameterizedTest
    @ValueSource(ints = {3, 40, 200, 1500})
    void poolsThatShareAnAllocatorEachKeepTheirParticlesInOrder(int maxBurst) {
        Random random = new Random(maxBurst);
        List<Checked> pools = Stream.generate(this::newPool).limit(16).toList();

        for (int round = 0; round < 3000; round++) {
            Checked checked = pools.get(random.nextInt(pools.size()));
            int action = random.nextInt(100);
            if (action < 50) {
                spawn(checked, 1 + random.nextInt(action < 5 ? maxBurst : 3));
            } else if (action < 90) {
                kill(checked, random);
            } else if (action < 92) {
                checked.pool.clear();
                checked.ids.clear();
            } else if (action < 93) {
                checked.pool.require(OptionalColumn.SPIN);
            } else {
                allocator.pack();
                allocator.prefetch();
            }

            if (round % 10 == 0) {
                pools.forEach(each -> assertThat(idsIn(each.pool)).isEqualTo(each.ids));
            }
        }
    }

    private Checked newPool() {
        ParticlePool pool = new ParticlePool(new EmitterTable<>(_ -> null), 0, null);
        pool.useAllocator(allocator);
        pool.require(OptionalColumn.AGE);
        return new Checked(pool, new ArrayList<>());
    }

    private void spawn(Checked checked, int count) {
        for (int left = count; left > 0; ) {
            ParticleBlock block = checked.pool.blockWithRoom(left);
            int start = block.end();
            left -= checked.pool.grow(left);
            for (int i = start; i < block.end(); i++) {
                block.id()[i] = nextId;
                checked.ids.add(nextId++);
            }
        }
    }

    /** Kills among the oldest few, or among all. */
    private static void kill(Checked checked, Random random) {
        int among = random.nextBoolean() ? 5 : Integer.MAX_VALUE;
        int place = 0;
        checked.ids.clear();
        for (ParticleBlock block : checked.pool.blocks()) {
            for (int i = block.start(); i < block.end(); i++) {
                if (place++ < among && random.nextInt(4) == 0) {
                    block.events()[i] = ParticleBlock.DEAD;
                } else {
                    checked.ids.add(block.id()[i]);
                }
            }
        }
        checked.pool.removeDeadInOrder(WorkerPool.SINGLE_THREADED);
    }

    private static List<Integer> idsIn(ParticlePool pool) {
        return pool.blocks().stream()
                .flatMap(block ->
                        Arrays.stream(block.id(), block.start(), block.end()).boxed())
                .toList();
    }
}
