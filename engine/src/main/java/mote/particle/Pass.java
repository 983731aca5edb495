package mote.particle;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import mote.compile.CompiledLaunch;
import mote.compile.Movement;
import mote.compile.Needs;
import mote.math.Columns;
import mote.math.Hashes;
import mote.math.Quaternions;
import mote.random.HashDice;
import mote.random.StreamKey;
import mote.random.Twisters;
import mote.spi.Appearance;
import mote.spi.Column;
import mote.spi.Dice;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/** A range of one block as forces and behaviours see it. */
public class Pass extends Vantage implements Appearance {
    private final float[] age = new float[Block.SIZE];
    private final float[] clock = new float[Block.SIZE];
    private final Column change = new Column(3, Block.SIZE);
    private final HashDice hashDice = new HashDice();
    private Block block = new Block(EnumSet.of(Extra.SPIN, Extra.SHOWN));
    private final Block lone = block;
    private boolean clockIsSet;
    private @Nullable List<StreamKey> hashedStreams;

    public Pass(Surroundings surroundings) {
        super(surroundings);
    }

    /** Aims at particles. Their random numbers are hashed, so that threads and their order make no difference. */
    public void aim(Block particles, int start, int end, Needs needs) {
        block = particles;
        cover(start, end);
        hashedStreams = needs.streams();
        clockIsSet = false;
        float now = time();
        float[] birth = particles.birth().x();
        for (int i = start; i < end; i++) {
            age[i] = now - birth[i];
        }
    }

    /** Advances an emitter by one step, by the same rule as a particle. */
    public void move(Body body, float birthTime, CompiledLaunch launch, Twisters sequences) {
        body.store(lone, 0);
        lone.birth().x()[0] = birthTime;
        aim(lone, 0, 1, launch.needs());
        hashedStreams = null;
        drawFrom(sequences);
        move(launch.movement());
        body.load(lone, 0);
    }

    /** Advances the range by one step: forces, then position, then rotation, then the offsets of motion behaviours. */
    public void move(Movement movement) {
        for (int i = 0; i < movement.forces().size(); i++) {
            movement.forces().get(i).accelerate(this, change);
            Columns.addScaled(block.velocity(), change, step(), start(), end());
        }
        Columns.addScaled(block.position(), block.velocity(), step(), start(), end());
        if (block.spins()) {
            Quaternions.integrate(block.rotation(), block.spin(), step(), start(), end());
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
        if (hashedStreams == null) {
            return super.dice(stream, index);
        }
        int particle = Hashes.fold(surroundings().seed(), block.seed()[index]);
        return hashDice.keyed(
                Hashes.fold(particle ^ hashedStreams.get(stream).salt(), Float.floatToRawIntBits(age[index])));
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
