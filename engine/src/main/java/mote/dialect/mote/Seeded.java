package mote.dialect.mote;

import java.util.Arrays;
import java.util.List;
import mote.compile.CompiledEmitter;
import mote.compile.Spawning;
import mote.math.Hashes;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Nursery;
import mote.particle.Surroundings;
import mote.random.HashDice;
import mote.random.Rolls;
import mote.random.StreamKey;
import mote.spi.Column;
import mote.spi.Dice;

/** Newborns, or particles that are being remembered as they were born, whose dice are hashes of their seeds. */
class Seeded extends Nursery implements Rolls.Keyed {
    private final HashDice hashDice = new HashDice();
    private final int[] keys = new int[Block.SIZE];
    private List<StreamKey> streams = List.of();
    private int[] seeds = {};

    Seeded(Surroundings surroundings) {
        super(surroundings);
    }

    final void takeSeeds(CompiledEmitter emitter, Block block) {
        streams = emitter.needs().streams();
        seeds = block.seed();
    }

    /** Gives a whole block the guise that it was born with, which must follow from its seeds. */
    final void recall(CompiledEmitter emitter, Block block) {
        Spawning spawning = emitter.spawning();
        takeSeeds(emitter, block);
        cover(0, block.count());
        spawning.color().generate(this, block.color());
        spawning.scale().generate(this, block.scale());
        spawning.phase().generate(this, block.phase());
        float[] birth = block.birth().x();
        float[] age = block.age();
        float now = time();
        for (int i = 0; i < block.count(); i++) {
            birth[i] = now - age[i];
        }
        Column rotation = block.rotation();
        cover(0, 1);
        spawning.rotation().generate(this, rotation);
        Quaternions.fromEuler(rotation, 0);
        for (int lane = 0; lane < 4; lane++) {
            Arrays.fill(rotation.lane(lane), 0, block.count(), rotation.lane(lane)[0]);
        }
    }

    @Override
    public final Dice dice(int stream, int index) {
        return hashDice.keyed(Hashes.fold(seeds[index], streams.get(stream).salt()));
    }

    @Override
    public final int[] keys(int stream) {
        Rolls.fold(seeds, streams.get(stream).salt(), keys, start(), end());
        return keys;
    }
}
