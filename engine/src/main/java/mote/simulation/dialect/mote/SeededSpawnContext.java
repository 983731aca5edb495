package mote.simulation.dialect.mote;

import java.util.Arrays;
import java.util.List;
import mote.base.math.ColumnMath;
import mote.base.math.Hashes;
import mote.base.math.Quaternions;
import mote.base.random.BatchRandom;
import mote.base.random.HashRandom;
import mote.base.random.RandomStreamKey;
import mote.simulation.compile.CompiledSpawner;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SpawnContext;
import mote.spi.Column;
import mote.spi.Dice;
import mote.spi.Generator;

/**
 * A spawn context whose random numbers are hashes of the particles' seeds. It serves new particles, and recomputes the
 * initial values of old ones.
 */
class SeededSpawnContext extends SpawnContext implements BatchRandom.Keyed {
    private final HashRandom hashRandom = new HashRandom();
    private final int[] keys = new int[ParticleBlock.SIZE];
    private List<RandomStreamKey> streams = List.of();
    private int[] seeds = {};

    final void useSeedsOf(ParticleStore store, ParticleBlock block) {
        use(store.context);
        streams = store.emitter.resources().streams();
        seeds = block.seed();
    }

    /** Runs a generator as if the particles had other seeds. */
    final void generateFrom(int[] otherSeeds, Generator.Kernel kernel, Column values) {
        int[] own = seeds;
        seeds = otherSeeds;
        kernel.generate(this, values);
        seeds = own;
    }

    /**
     * Recomputes the initial visual attributes of a range, into another block. They must be derivable from its seeds.
     */
    final void recomputeInitialVisuals(
            ParticleStore store, ParticleBlock block, int start, int end, ParticleBlock out) {
        CompiledSpawner spawner = store.emitter.spawner();
        useSeedsOf(store, block);
        setRange(start, end);
        spawner.color().generate(this, out.color());
        spawner.scale().generate(this, out.scale());
        spawner.phase().generate(this, out.phase());

        Column rotation = out.rotation();
        setRange(start, start + 1);
        spawner.rotation().generate(this, rotation);
        Quaternions.fromEuler(rotation, start);
        ColumnMath.fill(rotation, start, end, rotation.x()[start], rotation.y()[start], rotation.z()[start]);
        Arrays.fill(rotation.w(), start, end, rotation.w()[start]);
    }

    @Override
    public final Dice dice(int stream, int index) {
        return hashRandom.reset(Hashes.combine(seeds[index], streams.get(stream).salt()));
    }

    @Override
    public final int[] keys(int stream) {
        BatchRandom.combine(seeds, streams.get(stream).salt(), keys, start(), end());
        return keys;
    }
}
