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
 * The blocks of a batch, each as its {@link StoreView} shows it. Each column is the blocks' own where that will do, and
 * otherwise a copy, so nothing here may be written to. Threads can show different blocks of one store at once.
 */
public final class ShownBatch {
    private final ParticleBlock copies = ParticleBlock.with(OptionalColumn.VISUALS, OptionalColumn.PHASE);
    private final Column orientations = new Column(3, ParticleBlock.SIZE);
    private final float[] shiftedAges = new float[ParticleBlock.SIZE];
    private final float[] spinSeconds = new float[ParticleBlock.SIZE];
    private final float[] work = new float[ParticleBlock.SIZE];
    private final StoreView storeView = new StoreView();
    private final BlockBatch single = new BlockBatch();
    private final float[] quaternion = new float[4];

    /** The range of all the blocks, with the unused entries between them. */
    public int start;

    public int end;

    public int[] seed = copies.seed();
    public float[] age = shiftedAges;
    public float[] lifetime = copies.lifetime().x();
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

    public void load(ParticleStore store, ParticleBlock block, float lagFraction) {
        load(single.only(store, block, lagFraction));
    }

    public void load(BlockBatch batch) {
        ParticleBlock first = batch.block(0);
        start = batch.start();
        end = batch.end();
        if (batch.size() > 1) {
            prefetch(first, batch.hasLag());
        }
        if (!first.storesVisuals()) {
            batch.store(0).world.workspace().visualsUpdater.compute(batch, copies);
        }
        useColumnsOf(first);
        if (batch.hasLag()) {
            age = shiftedAges;
            batch.findShownAges(age);
        }
        if (batch.hasLag() && first.keepsPrevious()) {
            interpolateBack(first, batch.entryLagFractions());
        }
        for (int i = 0; i < batch.size(); i++) {
            try (StoreView view = storeView.open(batch.store(i), batch.lagFraction(i))) {
                followInstance(view, batch.block(i));
            }
        }
    }

    /** The loops that follow read a few columns each, and are too short for the processor to read ahead. */
    private void prefetch(ParticleBlock block, boolean hasLag) {
        float sum = Prefetch.sum(block.age(), start, end)
                + Prefetch.sum(block.lifetime(), start, end)
                + Prefetch.sum(block.shown(), start, end);
        if (hasLag && block.keepsPrevious()) {
            sum += Prefetch.sum(block.previousShown(), start, end);
        }
        if (block.storesSpawnVisuals()) {
            sum += Prefetch.sum(block.spawnColor(), start, end)
                    + Prefetch.sum(block.spawnScale(), start, end)
                    + Prefetch.sum(block.rotation(), start, end);
        }
        Prefetch.consume(sum);
    }

    private void useColumnsOf(ParticleBlock block) {
        seed = block.seed();
        age = block.age();
        lifetime = block.lifetime().x();
        position = block.shown();
        velocity = block.travelVelocity();
        orientation = block.orientation();
        color = (block.storesVisuals() ? block : copies).color();
        scale = (block.storesVisuals() ? block : copies).scale();
        phase = (block.storesSpawnVisuals() ? block : copies).phase();
        rotation = (block.storesSpawnVisuals() ? block : copies).rotation();
    }

    private void interpolateBack(ParticleBlock block, float[] fractions) {
        ColumnMath.mix(position, block.previousShown(), fractions, copies.position(), start, end);
        position = copies.position();
        if (block.storesVisuals()) {
            block.interpolateVisualsBack(fractions, copies, start, end);
            color = copies.color();
            scale = copies.scale();
        }
        if (block.keepsSpinStep()) {
            float[] spinStep = block.spinStep();
            for (int i = start; i < end; i++) {
                spinSeconds[i] = -fractions[i] * spinStep[i];
            }
            rotation = writable(rotation, copies.rotation());
            Quaternions.turnSpinning(rotation, block.spin(), spinSeconds, work, start, end);
        }
    }

    private void followInstance(StoreView view, ParticleBlock block) {
        ParticleStore store = view.store();
        if (!view.carrierOffset().isZero()) {
            position = writable(position, copies.position());
            view.applyCarrierOffset(block, position);
        }
        boolean isTurned = store.isLocal()
                && (store.hasTurnedEmitter || !view.carrierOffset().isTranslationOnly() || store.rollsSprites());
        for (int from = block.start(), to; isTurned && from < block.end(); from = to) {
            to = block.endOfRow(from);
            leaveEmitterSpace(store, view.transformOf(store.instanceOf(block, from)), from, to);
        }
    }

    /** Rotates and scales one emitter instance's local-space particles, whose positions have been moved already. */
    private void leaveEmitterSpace(ParticleStore store, Transform emitter, int from, int to) {
        RenderMode mode = store.emitter.source().renderConfiguration();
        if (mode.hasSpriteAxis()) {
            orientation = writable(orientation, orientations);
            for (int component = 0; component < 3; component++) {
                Arrays.fill(
                        orientation.lane(component),
                        from,
                        to,
                        Math.copySign(1, emitter.rotation[3]) * emitter.rotation[component]);
            }
        }
        if (!emitter.isTranslationOnly()) {
            velocity = writable(velocity, copies.velocity());
            emitter.applyToVectors(velocity, from, to);
            scale = writable(scale, copies.scale());
            ColumnMath.setScaled(scale, scale, emitter.scale, from, to);
        }
        float[] turn = mode.rotatesWithEmitter()
                ? emitter.rotation
                : store.rollsSprites() ? store.motion.destination().rotation : null;
        if (turn != null && !Quaternions.isIdentity(turn)) {
            rotation = writable(rotation, copies.rotation());
            for (int i = from; i < to; i++) {
                ColumnMath.get(rotation, i, quaternion);
                Quaternions.prepend(turn, quaternion);
                ColumnMath.set(rotation, i, quaternion);
            }
        }
    }

    private Column writable(Column column, Column copy) {
        ColumnMath.copy(column, copy, start, end);
        return copy;
    }
}
