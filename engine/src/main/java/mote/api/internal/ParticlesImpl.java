package mote.api.internal;

import java.util.function.Consumer;
import mote.api.Particles;
import mote.api.PlayingEffect;
import mote.base.math.ColumnMath;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.EffectInstance;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SingleParticle;
import mote.spi.Column;

/** A contiguous range in a block, whose particles belong to one emitter and one effect instance. */
record ParticlesImpl(PlayingEffect effect, String emitter, ParticleBlock block, int start, int end)
        implements Particles {
    /** Passes each range of a pool to a reader, skipping hidden effects. */
    static void forEachIn(ParticlePool pool, EffectLibraryImpl library, Consumer<ParticlesImpl> reader) {
        pool.forEachRun((emitter, block, start, end) -> {
            for (int from = start, to = start; from < end; from = to) {
                EffectInstance effectInstance = pool.effectInstanceOf(block, from);
                while (to < end && pool.effectInstanceOf(block, to).equals(effectInstance)) {
                    to++;
                }
                if (effectInstance.visible) {
                    reader.accept(new ParticlesImpl(
                            PlayingEffectImpl.of(effectInstance), library.nameOf(emitter), block, from, to));
                }
            }
        });
    }

    /** Returns a copy in another block, transformed from its emitter's space to world space. */
    ParticlesImpl inWorld(ParticleStore store, ParticleBlock copy) {
        SingleParticle particle = new SingleParticle();
        for (int i = start; i < end; i++) {
            store.load(block, i, particle);
            ColumnMath.set(copy.shown(), i, particle.shown);
            ColumnMath.set(copy.velocity(), i, particle.velocity);
            ColumnMath.set(copy.rotation(), i, particle.rotation);
            ColumnMath.set(copy.scale(), i, particle.scale);
            ColumnMath.set(copy.color(), i, particle.color);
        }
        return new ParticlesImpl(effect, emitter, copy, start, end);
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
