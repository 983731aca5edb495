package mote.api;

import java.util.function.Consumer;
import mote.particle.Block;
import mote.particle.Playback;
import mote.particle.Pool;
import mote.spi.Column;

/** Particles of one emitter and one playing effect that lie together in a block. */
record ParticleRange(PlayingEffect effect, String emitter, Block block, int start, int end) implements Particles {
    /** Leaves out hidden effects. */
    static void forEachIn(Pool pool, LoadedLibrary library, Consumer<? super Particles> reader) {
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
