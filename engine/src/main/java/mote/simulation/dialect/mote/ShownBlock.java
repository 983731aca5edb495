package mote.simulation.dialect.mote;

import java.util.Arrays;
import mote.base.math.ColumnMath;
import mote.base.math.Quaternions;
import mote.model.project.RenderMode;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.Prefetch;
import mote.simulation.particle.Transform;
import mote.spi.Column;

/**
 * A whole block as its {@link StoreView} shows it. Each column is the block's own where that will do, and otherwise a
 * copy, so nothing here may be written to. Threads can show different blocks of one store at once.
 */
@SuppressWarnings("ReferenceEquality") // A column is a copy if it is one of this object's own.
public final class ShownBlock {
    private final ParticleBlock copies = ParticleBlock.with(OptionalColumn.VISUALS, OptionalColumn.PHASE);
    private final Column orientations = new Column(3, ParticleBlock.SIZE);
    private final BlockBatch single = new BlockBatch();
    private final float[] quaternion = new float[4];

    public Column position = copies.position();
    public Column velocity = copies.velocity();
    public Column rotation = copies.rotation();
    public Column color = copies.color();
    public Column scale = copies.scale();
    public Column phase = copies.phase();

    /** As {@link ParticleBlock#orientation} has it, for a sprite with an axis. */
    public Column orientation = orientations;

    /** Returns the end of a block's particles that had been spawned some seconds ago. */
    public static int endAt(ParticleBlock block, float lag) {
        int end = block.end();
        while (lag > 0 && end > block.start() && block.age()[end - 1] < lag) {
            end--;
        }
        return end;
    }

    /** Computes the colours and sizes that some blocks do not store, so that each of them can be loaded. */
    public void prepare(BlockBatch batch) {
        Prefetch.consume(batch.block(0).prefetch());
        if (!batch.block(0).storesVisuals()) {
            batch.store(0).world.workspace().visualsUpdater.compute(batch, copies);
        }
    }

    public void prepareAndLoad(StoreView view, ParticleBlock block) {
        prepare(single.only(view.store(), block, view.lag()));
        load(view, block);
    }

    /** The block must be among those last prepared, with the view's lag, and not have been loaded since. */
    public void load(StoreView view, ParticleBlock block) {
        float lagFraction = block.keepsPrevious() ? view.lagFraction() : 0;
        loadPositions(view, block, lagFraction);
        loadVisuals(block, lagFraction);
        velocity = block.travelVelocity();
        orientation = block.orientation();
        for (int start = block.start(), end; view.store().isLocal() && start < block.end(); start = end) {
            end = block.endOfRow(start);
            leaveEmitterSpace(view.store(), view.transformOf(view.store().instanceOf(block, start)), block, start, end);
        }
    }

    private void loadPositions(StoreView view, ParticleBlock block, float lagFraction) {
        position = block.shown();
        if (lagFraction > 0) {
            ColumnMath.mix(position, block.previousShown(), lagFraction, copies.position(), block.start(), block.end());
            position = copies.position();
        }
        if (!view.carrierOffset().isZero()) {
            position = writable(position, copies.position(), block);
            view.applyCarrierOffset(block, position);
        }
    }

    private void loadVisuals(ParticleBlock block, float lagFraction) {
        if (block.storesVisuals() && lagFraction > 0) {
            block.interpolateVisualsBack(lagFraction, copies);
        }
        ParticleBlock visuals = block.storesVisuals() && !(lagFraction > 0) ? block : copies;
        color = visuals.color();
        scale = visuals.scale();
        phase = (block.storesSpawnVisuals() ? block : copies).phase();
        rotation = (block.storesSpawnVisuals() ? block : copies).rotation();
        if (lagFraction > 0 && block.keepsSpinStep()) {
            for (int i = block.start(); i < block.end(); i++) {
                Quaternions.turnIfSpinning(
                        rotation, block.spin(), i, -lagFraction * block.spinStep()[i], copies.rotation(), i);
            }
            rotation = copies.rotation();
        }
    }

    /** Rotates and scales one emitter instance's local-space particles, whose positions have been moved already. */
    private void leaveEmitterSpace(ParticleStore store, Transform emitter, ParticleBlock block, int start, int end) {
        RenderMode mode = store.emitter.source().renderConfiguration();
        if (mode.hasSpriteAxis()) {
            orientation = orientations;
            for (int component = 0; component < 3; component++) {
                Arrays.fill(
                        orientation.lane(component),
                        start,
                        end,
                        Math.copySign(1, emitter.rotation[3]) * emitter.rotation[component]);
            }
        }
        if (!emitter.isTranslationOnly()) {
            velocity = writable(velocity, copies.velocity(), block);
            emitter.applyToVectors(velocity, start, end);
            scale = writable(scale, copies.scale(), block);
            ColumnMath.setScaled(scale, scale, emitter.scale, start, end);
        }
        float[] turn = mode.rotatesWithEmitter()
                ? emitter.rotation
                : store.rollsSprites() ? store.motion.destination().rotation : null;
        if (turn != null && !Quaternions.isIdentity(turn)) {
            rotation = writable(rotation, copies.rotation(), block);
            for (int i = start; i < end; i++) {
                ColumnMath.get(rotation, i, quaternion);
                Quaternions.prepend(turn, quaternion);
                ColumnMath.set(rotation, i, quaternion);
            }
        }
    }

    private static Column writable(Column column, Column copy, ParticleBlock block) {
        if (column != copy) {
            ColumnMath.copy(column, copy, block.start(), block.end());
        }
        return copy;
    }
}
