package mote.simulation.particle;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.base.math.Quaternions;
import mote.simulation.compile.CompiledSpawner;
import mote.spi.Births;
import mote.spi.Column;

/** A range of new particles as shapes and generators see it. */
public class SpawnContext extends KernelContext implements Births {
    private static final Column ZERO = new Column(3, ParticleBlock.SIZE);

    private final Column shapeNormal = new Column(3, ParticleBlock.SIZE);
    private final Column spin = new Column(3, ParticleBlock.SIZE);
    private final Column tint = new Column(4, ParticleBlock.SIZE);
    private boolean tinted;
    private float progress;
    private Column localPosition = ZERO;
    private Column normal = ZERO;
    private int firstOrdinal;
    private int total;

    protected SpawnContext() {}

    public SpawnContext(SimulationContext context, Clock clock) {
        super(context, clock);
    }

    /**
     * Generates the attributes that a block stores for a range, relative to the emitter. Spin is held in
     * {@link #spin()} until {@link #storeSpin}.
     *
     * @param ordinal the index of the range's first particle among those spawned in this step
     */
    public void generate(
            CompiledSpawner spawner, ParticleBlock block, int start, int end, int ordinal, int spawnCount) {
        setRange(start, end);
        firstOrdinal = ordinal;
        total = spawnCount;
        localPosition = ZERO;
        normal = ZERO;
        tinted = false;
        if (spawner.shape() != null) {
            spawner.shape().place(this, block.position(), shapeNormal);
            normal = shapeNormal;
        } else if (spawner.position() != null) {
            spawner.position().generate(this, block.position());
        }
        localPosition = block.position();
        boolean withVisuals = block.storesSpawnVisuals();
        if (withVisuals) {
            spawner.color().generate(this, block.spawnColor());
            if (tinted) {
                ColumnMath.multiply(block.spawnColor(), tint, start, end);
            }
            spawner.rotation().generate(this, block.rotation());
            spawner.scale().generate(this, block.spawnScale());
        }
        spawner.velocity().generate(this, block.velocity());
        spawner.spin().generate(this, spin);
        if (withVisuals) {
            spawner.phase().generate(this, block.phase());
        }
        spawner.lifetime().generate(this, block.lifetime());
    }

    public Column spin() {
        return spin;
    }

    /** Whether any of the range has a spin. */
    public final boolean spins() {
        for (int i = start(); i < end(); i++) {
            if (Quaternions.isSpinning(spin, i)) {
                return true;
            }
        }
        return false;
    }

    /** Stores the range's spin. Its pool must have been given a column for that, if any is not zero. */
    public void storeSpin(ParticleBlock block) {
        if (block.spins()) {
            ColumnMath.copy(spin, block.spin(), start(), end());
        }
    }

    @Override
    public final int total() {
        return total;
    }

    @Override
    public final int ordinal(int index) {
        return firstOrdinal + index - start();
    }

    @Override
    public final Column localPosition() {
        return localPosition;
    }

    @Override
    public final Column normal() {
        return normal;
    }

    /** Sets the emitter's progress, for when all of a step's particles spawn at the same time. */
    public void setProgress(float emitterProgress) {
        progress = FloatMath.saturate(emitterProgress);
    }

    @Override
    public float emitterProgress(int index) {
        return progress;
    }

    @Override
    public final Column tint() {
        if (!tinted) {
            ColumnMath.fill(tint, start(), end(), 1);
            tinted = true;
        }
        return tint;
    }
}
