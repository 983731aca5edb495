package mote.api;

import java.util.function.Consumer;
import mote.dialect.mote.Store;
import mote.math.Columns;
import mote.particle.Block;
import mote.particle.Body;
import mote.particle.Playback;
import mote.particle.Pool;
import mote.spi.Column;

/** Particles of one emitter and one playing effect that lie together in a block. */
record ParticleRange(PlayingEffect effect, String emitter, Block block, int start, int end) implements Particles {
    /** Leaves out hidden effects. */
    static void forEachIn(Pool pool, LoadedLibrary library, Consumer<ParticleRange> reader) {
        pool.forEachRun((emitter, block, start, end) -> {
            for (int from = start, to = start; from < end; from = to) {
                Playback playback = pool.playbackOf(block, from);
                while (to < end && pool.playbackOf(block, to).equals(playback)) {
                    to++;
                }
                if (playback.visible) {
                    reader.accept(
                            new ParticleRange(EffectHandle.of(playback), library.nameOf(emitter), block, from, to));
                }
            }
        });
    }

    /** A copy in another block, turned and scaled as its emitter stands. */
    ParticleRange inWorld(Store store, Block copy) {
        Body body = new Body();
        for (int i = start; i < end; i++) {
            store.load(block, i, body);
            Columns.set(copy.shown(), i, body.shown);
            Columns.set(copy.velocity(), i, body.velocity);
            Columns.set(copy.rotation(), i, body.rotation);
            Columns.set(copy.scale(), i, body.scale);
            Columns.set(copy.color(), i, body.color);
        }
        return new ParticleRange(effect, emitter, copy, start, end);
    }

    @Override
    public Column position() {
        return block.shown();
    }

    @Override
    public Column velocity() {
        return block.velocity();
    }

    @Override
    public Column rotation() {
        return block.rotation();
    }

    @Override
    public Column scale() {
        return block.scale();
    }

    @Override
    public Column color() {
        return block.color();
    }
}
