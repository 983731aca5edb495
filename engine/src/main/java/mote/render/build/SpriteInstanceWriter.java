package mote.render.build;

import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.spi.Column;

/** Writes billboards straight from a block's columns, several times faster than loading each particle. */
final class SpriteInstanceWriter {
    private final ParticleBlock interpolated = ParticleBlock.with(OptionalColumn.VISUALS);
    private final Column frames = new Column(3, ParticleBlock.SIZE);
    private final float[] found = new float[3];

    /** Adds a range of particles as Confetti draws them. */
    void addConfetti(
            ParticleBlock block, int start, int end, FlipbookAnimation flipbook, float time, ElementList list) {
        ColumnMath.fill(frames, start, end, 0);
        for (int i = start; flipbook.frames() > 1 && i < end; i++) {
            frames.x()[i] = frames.y()[i] = flipbook.frameAt(time, block.phase().x()[i]);
        }
        if (write(block, block.travelVelocity(), start, end, false, list)) {
            commitFinite(end - start, list);
        }
    }

    /** Adds a whole store in spawn order, as it is shown. Its particles must be in world space. */
    void addMote(
            StoreView shown,
            FlipbookAnimation flipbook,
            MaterialBinding binding,
            ParticleCursor cursor,
            ElementList list) {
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
            if (!write(
                    interpolates ? interpolated : block,
                    hasAxis ? block.orientation() : block.travelVelocity(),
                    0,
                    spawned,
                    true,
                    list)) {
                return;
            }
            for (int i = 0; binding.material() != null && i < spawned; i++) {
                cursor.loadAge(block, i, lag);
                binding.writeAttributes(
                        cursor.seed, cursor.age, cursor.lifeFraction, list.array(), list.size() + i * Element.STRIDE);
            }
            commitFinite(spawned, list);
        }
    }

    /**
     * Writes elements after the list's end, and returns false if they do not fit. {@code visuals} holds the block's
     * positions and visual attributes at the time being drawn. Only {@code mote} particles have their opacity clamped.
     */
    private boolean write(
            ParticleBlock visuals, Column direction, int start, int end, boolean clampsOpacity, ElementList list) {
        if (!list.reserve(Element.STRIDE * (end - start))) {
            return false;
        }
        float[] out = list.array();
        float tag = (float) list.tag();
        Column shown = visuals.shown();
        Column rotation = visuals.rotation();
        Column scale = visuals.scale();
        Column color = visuals.color();

        for (int i = start, at = list.size(); i < end; i++, at += Element.STRIDE) {
            out[at + Element.POSITION] = shown.x()[i];
            out[at + Element.POSITION + 1] = shown.y()[i];
            out[at + Element.POSITION + 2] = shown.z()[i];
            out[at + Element.TAG] = tag;
            out[at + Element.COLOR] = color.x()[i];
            out[at + Element.COLOR + 1] = color.y()[i];
            out[at + Element.COLOR + 2] = color.z()[i];
            out[at + Element.COLOR + 3] = clampsOpacity ? FloatMath.saturate(color.w()[i]) : color.w()[i];
            out[at + Element.SIZE] = scale.x()[i];
            out[at + Element.SIZE + 1] = scale.y()[i];
            out[at + Element.ROLL] = ElementWriter.roll(rotation.z()[i], rotation.w()[i]);
            out[at + Element.FRAME] = frames.x()[i];
            out[at + Element.DIRECTION] = ElementWriter.finiteOrZero(direction.x()[i]);
            out[at + Element.DIRECTION + 1] =
                    ElementWriter.finiteOrZero(direction.y()[i]);
            out[at + Element.DIRECTION + 2] =
                    ElementWriter.finiteOrZero(direction.z()[i]);
            out[at + Element.NEXT_FRAME] = frames.y()[i];
            out[at + Element.AGE] = out[at + Element.VARIATION] = out[at + Element.DISSOLVED] = 0;
            out[at + Element.FRAME_BLEND] = frames.z()[i];
        }
        return true;
    }

    /** Commits those of the elements that have been written which are finite. */
    private static void commitFinite(int count, ElementList list) {
        float[] out = list.array();
        int end = list.size() + count * Element.STRIDE;
        if (ElementList.areFinite(out, list.size(), end)) {
            list.commit(count * Element.STRIDE);
            return;
        }
        for (int at = list.size(); at < end; at += Element.STRIDE) {
            if (ElementList.areFinite(out, at, at + Element.STRIDE)) {
                System.arraycopy(out, at, out, list.size(), Element.STRIDE);
                list.commit(Element.STRIDE);
            }
        }
    }
}
