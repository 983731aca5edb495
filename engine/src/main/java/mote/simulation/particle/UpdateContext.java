package mote.simulation.particle;

import java.util.Arrays;
import java.util.List;
import mote.base.math.ColumnMath;
import mote.base.math.Hashes;
import mote.base.math.Quaternions;
import mote.base.random.BatchRandom;
import mote.base.random.HashRandom;
import mote.base.random.MersenneTwisterSet;
import mote.base.random.RandomStreamKey;
import mote.kernel.curve.TableSampler;
import mote.simulation.compile.AppliedMotion;
import mote.simulation.compile.CompiledLaunch;
import mote.simulation.compile.CompiledMovement;
import mote.simulation.compile.KernelResources;
import mote.spi.Appearance;
import mote.spi.Column;
import mote.spi.Dice;
import mote.spi.VisualBehavior;
import org.jspecify.annotations.Nullable;

/** A range of one block as forces and behaviours see it. */
public class UpdateContext extends KernelContext implements Appearance, BatchRandom.Keyed, TableSampler.Owner {
    private final float[] computedAge = new float[ParticleBlock.SIZE];
    /** The block's own ages, if those will do. */
    private float[] age = computedAge;

    private final float[] lived = new float[ParticleBlock.SIZE];
    private final float[] clock = new float[ParticleBlock.SIZE];
    private final int[] keys = new int[ParticleBlock.SIZE];
    private final Column change = new Column(3, ParticleBlock.SIZE);
    private final HashRandom hashRandom = new HashRandom();
    private final TableSampler tableSampler = new TableSampler(ParticleBlock.SIZE);
    private ParticleBlock block = ParticleBlock.with(OptionalColumn.VISUALS, OptionalColumn.SPIN, OptionalColumn.SHOWN);
    private final ParticleBlock emitterBlock = block;
    /** Where its colours and sizes are: the block itself, unless that does not store them. */
    private ParticleBlock visuals = block;

    private boolean clockIsSet;
    private boolean livedIsSet;
    private boolean applyingVisuals;
    private List<RandomStreamKey> streams = List.of();
    private boolean drawsInSequence;

    protected UpdateContext() {}

    public UpdateContext(SimulationContext context, Clock clock) {
        super(context, clock);
    }

    /**
     * Sets the range of particles. Their random numbers are hashed, so that threads and their order make no difference.
     */
    public void bind(ParticleBlock particles, int start, int end, KernelResources resources) {
        block = visuals = particles;
        setRange(start, end);
        streams = resources.streams();
        drawsInSequence = false;
        applyingVisuals = false;
        clockIsSet = false;
        livedIsSet = false;
        if (particles.keepsAge()) {
            age = particles.age();
            return;
        }
        float now = time();
        float[] spawnTime = particles.spawnTime().x();
        float[] ages = replaceAges();
        for (int i = start; i < end; i++) {
            ages[i] = now - spawnTime[i];
        }
    }

    /** Moves the range to start with another block of the same columns. */
    protected final void changeRange(ParticleBlock first, int end) {
        block = first;
        setRange(first.start(), end);
        livedIsSet = false;
    }

    /** Returns an array for the ages that kernels are to see from now on. It may be the one that they saw so far. */
    protected final float[] replaceAges() {
        age = computedAge;
        livedIsSet = false;
        return age;
    }

    /** Advances an emitter by one step, by the same rule as a particle. */
    public void move(SingleParticle body, float startTime, CompiledLaunch launch, MersenneTwisterSet generators) {
        if (launch.movement().isEmpty() && body.tryMoveLinearly(step())) {
            return;
        }
        body.store(emitterBlock, 0);
        emitterBlock.spawnTime().x()[0] = startTime;
        emitterBlock.lifetime().x()[0] = launch.source().timeRange().duration();
        bind(emitterBlock, 0, 1, launch.resources());
        drawsInSequence = true;
        useGenerators(generators);
        move(launch.movement());
        body.load(emitterBlock, 0);
    }

    /** Advances the range by one step: forces, then position, then rotation, then the offsets of motion behaviours. */
    public void move(CompiledMovement movement) {
        for (int i = 0; i < movement.forces().size(); i++) {
            movement.forces().get(i).kernel().accelerate(this, change);
            ColumnMath.addScaled(block.velocity(), change, step(), start(), end());
        }
        ColumnMath.addScaled(block.position(), block.velocity(), step(), start(), end());
        for (int i = start(); block.spins() && i < end(); i++) {
            Quaternions.integrate(block.rotation(), block.spin(), step(), i);
        }
        applyMotions(movement);
    }

    /** Computes where the range is shown. */
    protected final void applyMotions(CompiledMovement movement) {
        if (block.shown() == block.position()) {
            return;
        }
        ColumnMath.copy(block.position(), block.shown(), start(), end());
        for (int i = 0; i < movement.motions().size(); i++) {
            Column offset = computeOffset(movement.motions().get(i));
            ColumnMath.add(block.shown(), offset, start(), end());
        }
    }

    protected Column computeOffset(AppliedMotion motion) {
        motion.kernel().offset(this, change);
        return change;
    }

    /** Adds the mean velocity of some motions over the last step, or over a younger particle's first, to a column. */
    protected final void addMotionVelocity(List<AppliedMotion> motions, Column velocities) {
        if (motions.isEmpty()) {
            return;
        }
        for (int stepsBack = 0; stepsBack < 2; stepsBack++) {
            float[] ages = replaceAges();
            for (int i = start(); i < end(); i++) {
                ages[i] = Math.max(block.age()[i], step()) - stepsBack * step();
            }
            for (int i = 0; i < motions.size(); i++) {
                Column offset = computeOffset(motions.get(i));
                ColumnMath.addScaled(velocities, offset, (stepsBack == 0 ? 1 : -1) / step(), start(), end());
            }
        }
        age = block.age();
        livedIsSet = false;
    }

    /** The behaviours see each particle's travel velocity as its velocity. */
    public void applyVisuals(List<VisualBehavior.Kernel> visuals) {
        applyingVisuals = true;
        for (int i = 0; i < visuals.size(); i++) {
            visuals.get(i).apply(this);
        }
        applyingVisuals = false;
    }

    protected final void useVisualsOf(ParticleBlock other) {
        visuals = other;
    }

    protected final ParticleBlock block() {
        return block;
    }

    @Override
    public Dice dice(int stream, int index) {
        return drawsInSequence
                ? super.dice(stream, index)
                : hashRandom.reset(Hashes.combine(key(stream, index), Float.floatToRawIntBits(age[index])));
    }

    @Override
    public final int @Nullable [] keys(int stream) {
        if (drawsInSequence) {
            return null;
        }
        BatchRandom.combine(block.seed(), context().seed(), keys, start(), end());
        BatchRandom.combine(keys, streams.get(stream).salt(), keys, start(), end());
        // In two loops, since the first keeps the JIT from vectorising.
        for (int i = start(); i < end(); i++) {
            keys[i] ^= Float.floatToRawIntBits(age[i]);
        }
        BatchRandom.combine(keys, 0, keys, start(), end());
        return keys;
    }

    @Override
    public final TableSampler tableSampler() {
        return tableSampler;
    }

    @Override
    public final float variation(int stream, int index) {
        return Hashes.fraction(key(stream, index));
    }

    private int key(int stream, int index) {
        return Hashes.combine(
                Hashes.combine(context().seed(), block.seed()[index]),
                streams.get(stream).salt());
    }

    @Override
    public final float[] lived() {
        float[] lifetime = lifetime();
        if (!livedIsSet) {
            // It has no branch, so the JIT vectorises it.
            for (int i = start(), end = end(); i < end; i++) {
                lived[i] = Math.min(Math.max(age[i], 0) / Math.max(lifetime[i], Float.MIN_NORMAL), 1);
            }
        }
        livedIsSet = true;
        return lived;
    }

    @Override
    public float emitterAge(int index) {
        return time();
    }

    @Override
    public Column position() {
        return block.position();
    }

    @Override
    public Column velocity() {
        return applyingVisuals ? block.travelVelocity() : block.velocity();
    }

    @Override
    public final float[] age() {
        return age;
    }

    @Override
    public float[] lifetime() {
        return block.lifetime().x();
    }

    @Override
    public final float[] phase() {
        return (block.storesSpawnVisuals() ? block : visuals).phase().x();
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
        return visuals.color();
    }

    @Override
    public final Column scale() {
        return visuals.scale();
    }
}
