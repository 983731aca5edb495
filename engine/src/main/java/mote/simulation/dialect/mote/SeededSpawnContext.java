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
     * Recomputes the initial visual attributes of a whole block, into another. They must be derivable from its seeds.
     */
    final void recomputeInitialVisuals(ParticleStore store, ParticleBlock block, ParticleBlock out) {
        CompiledSpawner spawner = store.emitter.spawner();
        useSeedsOf(store, block);
        setRange(0, block.count());
        spawner.color().generate(this, out.color());
        spawner.scale().generate(this, out.scale());
        spawner.phase().generate(this, out.phase());

        Column rotation = out.rotation();
        setRange(0, 1);
        spawner.rotation().generate(this, rotation);
        Quaternions.fromEuler(rotation, 0);
        ColumnMath.fill(rotation, 1, block.count(), rotation.x()[0], rotation.y()[0], rotation.z()[0]);
        Arrays.fill(rotation.w(), 0, block.count(), rotation.w()[0]);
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
