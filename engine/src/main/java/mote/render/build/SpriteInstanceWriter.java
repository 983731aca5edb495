package mote.render.build;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.render.drawlist.DrawList;
import mote.render.drawlist.Primitive;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.spi.Column;

/** Writes plain billboards straight from a block's columns, several times faster than loading each particle. */
final class SpriteInstanceWriter {
    private final ParticleBlock interpolated = ParticleBlock.with(OptionalColumn.VISUALS);
    private final Column frames = new Column(3, ParticleBlock.SIZE);
    private final float[] found = new float[3];

    /** Adds a range of particles as Confetti draws them. */
    void addConfetti(ParticleBlock block, int start, int end, FlipbookAnimation flipbook, float time, DrawList list) {
        ColumnMath.fill(frames, start, end, 0);
        for (int i = start; flipbook.frames() > 1 && i < end; i++) {
            frames.x()[i] = frames.y()[i] = flipbook.frameAt(time, block.phase().x()[i]);
        }
        add(block, block.travelVelocity(), start, end, false, list);
    }

    /** Adds a whole store in spawn order, as it is shown. Its particles must be in world space. */
    void addMote(StoreView shown, FlipbookAnimation flipbook, ParticleCursor cursor, DrawList list) {
        ParticleStore store = shown.store();
        float lag = shown.lag();
        boolean hasAxis = store.emitter().source().renderConfiguration().hasSpriteAxis();
        for (ParticleBlock block : store.pool().blocks()) {
            int spawned = block.count();
            while (spawned > 0 && block.age()[spawned - 1] < lag) {
                spawned--;
            }
            ColumnMath.fill(frames, 0, spawned, 0);
            for (int i = 0; flipbook.frames() > 1 && i < spawned; i++) {
                cursor.loadAge(block, i, lag);
                flipbook.findFrames(cursor, block.phase().x()[i], found);
                ColumnMath.set(frames, i, found);
            }
            boolean interpolates =
                    (lag > 0 && block.keepsPrevious()) || !shown.carrierOffset().isZero();
            if (interpolates) {
                block.interpolateBack(shown.lagFraction(), interpolated);
                shown.applyCarrierOffset(block, interpolated.shown());
            }
            add(
                    interpolates ? interpolated : block,
                    hasAxis ? block.orientation() : block.travelVelocity(),
                    0,
                    spawned,
                    true,
                    list);
        }
    }

    /**
     * Writes the layout of {@link Primitive.Sprites}. {@code visuals} holds the block's positions and visual attributes
     * at the time being drawn. Only {@code mote} particles have their opacity clamped.
     */
    private void add(
            ParticleBlock visuals, Column direction, int start, int end, boolean clampsOpacity, DrawList list) {
        if (!list.reserve(Primitive.Sprites.STRIDE * (end - start))) {
            return;
        }
        float[] out = list.floats();
        Column shown = visuals.shown();
        Column rotation = visuals.rotation();
        Column scale = visuals.scale();
        Column color = visuals.color();

        for (int i = start; i < end; i++) {
            int at = list.size();
            out[at] = shown.x()[i];
            out[at + 1] = shown.y()[i];
            out[at + 2] = shown.z()[i];
            out[at + 3] = VertexWriter.roll(rotation.z()[i], rotation.w()[i]);
            out[at + 4] = scale.x()[i];
            out[at + 5] = scale.y()[i];
            out[at + 6] = color.x()[i];
            out[at + 7] = color.y()[i];
            out[at + 8] = color.z()[i];
            out[at + 9] = clampsOpacity ? FloatMath.saturate(color.w()[i]) : color.w()[i];
            out[at + 10] = VertexWriter.finiteOrZero(direction.x()[i]);
            out[at + 11] = VertexWriter.finiteOrZero(direction.y()[i]);
            out[at + 12] = VertexWriter.finiteOrZero(direction.z()[i]);
            out[at + 13] = frames.x()[i];
            out[at + 14] = frames.y()[i];
            out[at + 15] = frames.z()[i];
            if (DrawList.areFinite(out, at, at + Primitive.Sprites.STRIDE)) {
                list.commit(Primitive.Sprites.STRIDE);
            }
        }
    }
}
