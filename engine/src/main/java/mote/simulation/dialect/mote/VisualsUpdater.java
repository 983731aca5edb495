package mote.simulation.dialect.mote;

import java.util.List;
import java.util.function.Consumer;
import mote.base.math.ColumnMath;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.compile.TintingKernel;
import mote.simulation.particle.ParticleBlock;
import mote.spi.Column;
import mote.spi.VisualBehavior;

/** Computes particles' colours and sizes, from their values at spawn and their emitter's behaviours. */
final class VisualsUpdater extends BatchContext implements TintingKernel.Tintable {
    private final SeededSpawnContext spawnReplay = new SeededSpawnContext();
    private final Column tintColumn = new Column(4, ParticleBlock.SIZE);
    private final Consumer<ParticleBlock> resetAndApply = this::resetAndApply;
    private boolean tinting;

    /**
     * Writes them as they were each block's lag ago. For blocks that store them, {@code out} is any of those blocks.
     * For blocks that store no values at spawn, it also receives the rotations and phases.
     */
    void compute(BlockBatch batch, ParticleBlock out) {
        bind(batch);
        useVisualsOf(out);
        if (block().canHold() || batch.hasLag()) {
            shiftAges(batch);
        }
        callForAll(resetAndApply, out);
    }

    /** Writes just the values at spawn of a block that does not store them. */
    void recomputeInitial(ParticleStore store, ParticleBlock block, ParticleBlock out) {
        spawnReplay.recomputeInitialVisuals(store, block, block.start(), block.end(), out);
    }

    /** Behaviours see held particles as if their lives had stood still. */
    private void shiftAges(BlockBatch batch) {
        float[] ages = replaceAges();
        batch.findShownAges(ages);
        for (int i = start(); block().canHold() && i < end(); i++) {
            ages[i] *= block().unheldLifetime()[i] / block().lifetime().x()[i];
        }
    }

    private void resetAndApply(ParticleBlock out) {
        List<VisualBehavior.Kernel> visuals = store().emitter.visuals();
        if (!block().storesSpawnVisuals()) {
            spawnReplay.recomputeInitialVisuals(store(), block(), start(), end(), out);
        } else if (!(block().storesVisuals() && visuals.isEmpty())) {
            ColumnMath.copy(block().initialColor(), color(), start(), end());
            ColumnMath.copy(block().initialScale(), scale(), start(), end());
        }
        enter(ModuleSpace.Kind.EFFECT);
        applyVisuals(visuals);
        view.leave();
    }

    @Override
    public float[] clock() {
        return block().canHold() ? block().age() : age();
    }

    @Override
    public float[] lifetime() {
        return block().canHold() ? block().unheldLifetime() : super.lifetime();
    }

    @Override
    public Column initialColor() {
        return color();
    }

    @Override
    public Column initialScale() {
        return scale();
    }

    @Override
    public Column color() {
        return tinting ? tintColumn : super.color();
    }

    @Override
    public void tintBy(VisualBehavior.Kernel behavior) {
        ColumnMath.fill(tintColumn, start(), end(), 1);
        tinting = true;
        behavior.apply(this);
        tinting = false;
        ColumnMath.multiply(color(), tintColumn, start(), end());
    }
}
