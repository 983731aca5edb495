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
    private final float[] quaternion = new float[4];

    public Column position = copies.position();
    public Column velocity = copies.velocity();
    public Column rotation = copies.rotation();
    public Column color = copies.color();
    public Column scale = copies.scale();
    public Column phase = copies.phase();

    /** As {@link ParticleBlock#orientation} has it, for a sprite with an axis. */
    public Column orientation = orientations;

    /** Returns how many of a block's particles had been spawned some seconds ago. */
    public static int countAt(ParticleBlock block, float lag) {
        int count = block.count();
        while (lag > 0 && count > 0 && block.age()[count - 1] < lag) {
            count--;
        }
        return count;
    }

    public void load(StoreView view, ParticleBlock block) {
        Prefetch.consume(block.prefetch());
        float lagFraction = block.keepsPrevious() ? view.lagFraction() : 0;
        loadPositions(view, block, lagFraction);
        loadVisuals(view, block, lagFraction);
        velocity = block.travelVelocity();
        orientation = block.orientation();
        for (int start = 0, end; view.store().isLocal() && start < block.count(); start = end) {
            end = block.endOfRow(start);
            leaveEmitterSpace(
                    view.store(), view.transformOf(view.store().instanceOf(block, start)), block.count(), start, end);
        }
    }

    private void loadPositions(StoreView view, ParticleBlock block, float lagFraction) {
        position = block.shown();
        if (lagFraction > 0) {
            ColumnMath.mix(position, block.previousShown(), lagFraction, copies.position(), 0, block.count());
            position = copies.position();
        }
        if (!view.carrierOffset().isZero()) {
            position = writable(position, copies.position(), block.count());
            view.applyCarrierOffset(block, position);
        }
    }

    private void loadVisuals(StoreView view, ParticleBlock block, float lagFraction) {
        ParticleBlock visuals = copies;
        if (!block.storesVisuals()) {
            view.store().visuals.derive(block, view.lag(), copies);
        } else if (lagFraction > 0) {
            block.interpolateVisualsBack(lagFraction, copies);
        } else {
            visuals = block;
        }
        color = visuals.color();
        scale = visuals.scale();
        phase = (block.storesSpawnVisuals() ? block : copies).phase();
        rotation = (block.storesSpawnVisuals() ? block : copies).rotation();
        if (lagFraction > 0 && block.keepsSpinStep()) {
            for (int i = 0; i < block.count(); i++) {
                Quaternions.turn(rotation, block.spin(), i, -lagFraction * block.spinStep()[i], copies.rotation(), i);
            }
            rotation = copies.rotation();
        }
    }

    /** Rotates and scales one emitter instance's local-space particles, whose positions have been moved already. */
    private void leaveEmitterSpace(ParticleStore store, Transform emitter, int count, int start, int end) {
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
            velocity = writable(velocity, copies.velocity(), count);
            emitter.applyToVectors(velocity, start, end);
            scale = writable(scale, copies.scale(), count);
            ColumnMath.setScaled(scale, scale, emitter.scale, start, end);
        }
        float[] turn = mode.rotatesWithEmitter()
                ? emitter.rotation
                : store.rollsSprites() ? store.motion.destination().rotation : null;
        if (turn != null && !Quaternions.isIdentity(turn)) {
            rotation = writable(rotation, copies.rotation(), count);
            for (int i = start; i < end; i++) {
                ColumnMath.get(rotation, i, quaternion);
                Quaternions.prepend(turn, quaternion);
                ColumnMath.set(rotation, i, quaternion);
            }
        }
    }

    private static Column writable(Column column, Column copy, int count) {
        if (column != copy) {
            ColumnMath.copy(column, copy, 0, count);
        }
        return copy;
    }
}
