package mote.particle;

import java.util.Arrays;
import java.util.List;
import mote.compile.CompiledLaunch;
import mote.compile.Movement;
import mote.compile.Needs;
import mote.math.Columns;
import mote.math.Hashes;
import mote.math.Quaternions;
import mote.random.HashDice;
import mote.random.Rolls;
import mote.random.StreamKey;
import mote.random.Twisters;
import mote.spi.Appearance;
import mote.spi.Column;
import mote.spi.Dice;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/** A range of one block as forces and behaviours see it. */
public class Pass extends Vantage implements Appearance, Rolls.Keyed {
    private final float[] age = new float[Block.SIZE];
    private final float[] lived = new float[Block.SIZE];
    private final float[] clock = new float[Block.SIZE];
    private final int[] keys = new int[Block.SIZE];
    private final Column change = new Column(3, Block.SIZE);
    private final HashDice hashDice = new HashDice();
    private Block block = Block.with(Extra.GUISE, Extra.SPIN, Extra.SHOWN);
    private final Block lone = block;
    private boolean clockIsSet;
    private boolean livedIsSet;
    private List<StreamKey> streams = List.of();
    private boolean drawsInSequence;

    public Pass(Surroundings surroundings) {
        super(surroundings);
    }

    /** Aims at particles. Their random numbers are hashed, so that threads and their order make no difference. */
    public void aim(Block particles, int start, int end, Needs needs) {
        block = particles;
        cover(start, end);
        streams = needs.streams();
        drawsInSequence = false;
        clockIsSet = false;
        livedIsSet = false;
        if (particles.keepsAge()) {
            System.arraycopy(particles.age(), start, age, start, end - start);
            return;
        }
        float now = time();
        float[] birth = particles.birth().x();
        for (int i = start; i < end; i++) {
            age[i] = now - birth[i];
        }
    }

    /** Advances an emitter by one step, by the same rule as a particle. */
    public void move(Body body, float birthTime, CompiledLaunch launch, Twisters sequences) {
        if (launch.movement().isEmpty() && body.coast(step())) {
            return;
        }
        body.store(lone, 0);
        lone.birth().x()[0] = birthTime;
        lone.lifetime().x()[0] = launch.source().timeRange().duration();
        aim(lone, 0, 1, launch.needs());
        drawsInSequence = true;
        drawFrom(sequences);
        move(launch.movement());
        body.load(lone, 0);
    }

    /** Advances the range by one step: forces, then position, then rotation, then the offsets of motion behaviours. */
    public void move(Movement movement) {
        for (int i = 0; i < movement.forces().size(); i++) {
            movement.forces().get(i).kernel().accelerate(this, change);
            Columns.addScaled(block.velocity(), change, step(), start(), end());
        }
        Columns.addScaled(block.position(), block.velocity(), step(), start(), end());
        for (int i = start(); block.spins() && i < end(); i++) {
            Quaternions.turn(block.rotation(), block.spin(), step(), i);
        }
        show(movement);
    }

    /** Works out where the range is shown. */
    protected final void show(Movement movement) {
        if (block.shown() == block.position()) {
            return;
        }
        Columns.copy(block.position(), block.shown(), start(), end());
        for (int i = 0; i < movement.motions().size(); i++) {
            movement.motions().get(i).offset(this, change);
            Columns.addScaled(block.shown(), change, 1, start(), end());
        }
    }

    public void paint(List<VisualBehavior.Kernel> visuals) {
        for (int i = 0; i < visuals.size(); i++) {
            visuals.get(i).apply(this);
        }
    }

    protected final Block block() {
        return block;
    }

    @Override
    public Dice dice(int stream, int index) {
        return drawsInSequence
                ? super.dice(stream, index)
                : hashDice.keyed(Hashes.fold(key(stream, index), Float.floatToRawIntBits(age[index])));
    }

    @Override
    public final int @Nullable [] keys(int stream) {
        if (drawsInSequence) {
            return null;
        }
        Rolls.fold(block.seed(), surroundings().seed(), keys, start(), end());
        Rolls.fold(keys, streams.get(stream).salt(), keys, start(), end());
        // In two loops, since the first keeps the JIT from vectorising.
        for (int i = start(); i < end(); i++) {
            keys[i] ^= Float.floatToRawIntBits(age[i]);
        }
        Rolls.fold(keys, 0, keys, start(), end());
        return keys;
    }

    @Override
    public final float variation(int stream, int index) {
        return Hashes.fraction(key(stream, index));
    }

    private int key(int stream, int index) {
        return Hashes.fold(
                Hashes.fold(surroundings().seed(), block.seed()[index]),
                streams.get(stream).salt());
    }

    @Override
    public final float[] lived() {
        float[] lifetime = lifetime();
        for (int i = start(); !livedIsSet && i < end(); i++) {
            lived[i] = age[i] > 0 ? Math.min(age[i] / lifetime[i], 1) : 0;
        }
        livedIsSet = true;
        return lived;
    }

    @Override
    public float emitterAge(int index) {
        return time();
    }

    @Override
    public final Column position() {
        return block.position();
    }

    @Override
    public final Column velocity() {
        return block.velocity();
    }

    @Override
    public final float[] age() {
        return age;
    }

    @Override
    public final float[] lifetime() {
        return block.lifetime().x();
    }

    @Override
    public final float[] phase() {
        return block.phase().x();
    }

    @Override
    public float[] clock() {
        if (!clockIsSet) {
            Arrays.fill(clock, start(), end(), time());
            clockIsSet = true;
        }
        return clock;
    }

    @Override
    public Column initialColor() {
        return block.initialColor();
    }

    @Override
    public Column initialScale() {
        return block.initialScale();
    }

    @Override
    public Column color() {
        return block.color();
    }

    @Override
    public final Column scale() {
        return block.scale();
    }
}
