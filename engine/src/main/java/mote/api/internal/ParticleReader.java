package mote.api.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import mote.api.Particles;
import mote.api.PlayingEffect;
import mote.base.math.ColumnMath;
import mote.base.math.HueShift;
import mote.simulation.Simulation;
import mote.simulation.dialect.confetti.ConfettiWorld;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.EffectPlayback;
import mote.simulation.particle.OptionalColumn;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.ParticlePool;
import mote.simulation.particle.SingleParticle;
import mote.spi.Column;
import org.jspecify.annotations.Nullable;

/** Passes a simulation's particles to a game, in the world and with their instances' colours. */
final class ParticleReader {
    private static final float[] NO_TINT = {1, 1, 1, 1};

    /** Receives the particles that cannot be passed as they are stored. */
    private final ParticleBlock copy = ParticleBlock.with(OptionalColumn.VISUALS);

    private final SingleParticle particle = new SingleParticle();
    private final StoreView storeView = new StoreView();

    /** A contiguous range in a block, whose particles belong to one emitter and one effect instance. */
    private record Range(
            PlayingEffect effect, String emitter, ParticleBlock block, ParticleBlock visuals, int start, int end)
            implements Particles {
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
            return visuals.rotation();
        }

        @Override
        public Column scale() {
            return visuals.scale();
        }

        @Override
        public Column color() {
            return visuals.color();
        }
    }

    void read(Simulation simulation, int layerMask, Consumer<? super Particles> reader) {
        for (ConfettiWorld world : simulation.contents().confettiWorlds()) {
            // A copy, since a reader may seek, which can add a pool.
            List.copyOf(world.pools()).forEach(pool -> read(pool, null, layerMask, reader));
        }
        for (ParticleStore store : simulation.contents().stores()) {
            if (!store.isHidden()) {
                read(store.pool(), store, layerMask, reader);
            }
        }
    }

    /** The store is null for {@code confetti} particles. */
    private void read(
            ParticlePool pool, @Nullable ParticleStore store, int layerMask, Consumer<? super Particles> reader) {
        // By index, since a reader may kill the instance that it is given.
        for (int b = 0; b < pool.blocks().size(); b++) {
            ParticleBlock block = pool.blocks().get(b);
            for (int start = block.start(), runEnd = 0, end; start < block.end(); start = end) {
                runEnd = start < runEnd ? runEnd : pool.endOfRun(block, start);
                end = pool.endOfPlayback(block, start, Math.min(runEnd, block.end()));
                EffectPlayback playback = pool.playbackOf(block, start);
                if (playback.settings.isShownIn(layerMask)) {
                    Range range = new Range(
                            PlayingEffectImpl.of(playback.settings),
                            pool.emitterOf(block, start).name(),
                            block,
                            block,
                            start,
                            end);

                    reader.accept(asShown(
                            range,
                            playback,
                            playback.hueShiftOf(pool.emitterOf(block, start).source()),
                            store));
                }
            }
        }
    }

    /** Derived columns would not outlast a reader's own calls to the system. */
    private Range withCopiedVisuals(Range range) {
        ParticleBlock block = range.block();
        ColumnMath.copy(block.rotation(), copy.rotation(), range.start(), range.end());
        ColumnMath.copy(block.scale(), copy.scale(), range.start(), range.end());
        ColumnMath.copy(block.color(), copy.color(), range.start(), range.end());
        return new Range(range.effect(), range.emitter(), block, copy, range.start(), range.end());
    }

    private Range asShown(Range range, EffectPlayback playback, float hueShift, @Nullable ParticleStore store) {
        float[] tint = playback.settings.tint;
        boolean isLocal = store != null && store.isLocal();
        if (!isLocal
                && hueShift == 0
                && Arrays.equals(tint, NO_TINT)
                && playback.motion.deformation().isNone()) {
            return range.block().storesVisuals() ? range : withCopiedVisuals(range);
        }
        try (StoreView shown = isLocal ? storeView.open(Objects.requireNonNull(store), 0) : null) {
            for (int i = range.start(); i < range.end(); i++) {
                if (shown == null) {
                    particle.load(range.block(), i);
                } else {
                    shown.load(range.block(), i, particle);
                }
                playback.motion.deformation().apply(particle);
                HueShift.apply(particle.color, hueShift);
                for (int component = 0; component < 4; component++) {
                    copy.color().lane(component)[i] = particle.color[component] * tint[component];
                }
                ColumnMath.set(copy.shown(), i, particle.shown);
                ColumnMath.set(copy.velocity(), i, particle.velocity);
                ColumnMath.set(copy.rotation(), i, particle.rotation);
                ColumnMath.set(copy.scale(), i, particle.scale);
            }
        }
        return new Range(range.effect(), range.emitter(), copy, copy, range.start(), range.end());
    }
}
