package mote.simulation.dialect.mote;

import java.util.Arrays;
import mote.base.math.FloatMath;
import mote.model.project.Emitter;
import mote.simulation.particle.ParticleBlock;

/** Ages particles, and decides when their lives end. */
final class ParticleAging {
    /** The latest fraction of its lifetime at which a particle can be held. At 1 it would be dead. */
    private static final float MAX_HOLD = 0.9999f;

    private ParticleAging() {}

    /**
     * Ages a block by a step. A new particle's age starts below 0, by how far into the step it is spawned.
     *
     * @param span receives the seconds for which each particle moves in the step
     */
    static void advance(ParticleStore store, ParticleBlock block, float[] span) {
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        int count = block.count();
        float step = store.context.step();
        Arrays.fill(span, 0, count, step);
        for (int i = 0; store.context.prewarmLag > 0 && i < count; i++) {
            span[i] = store.instanceOf(block, i).prewarming ? step : 0;
        }
        Float hold = store.emitter.source().holdUntilStopped();
        if (hold != null) {
            hold(store, block, Math.min(FloatMath.saturate(hold), MAX_HOLD), span);
        }
        for (int i = 0; i < count; i++) {
            float before = ages[i];
            ages[i] = before + span[i];
            span[i] = Math.max(span[i] + Math.min(before, 0) - Math.max(ages[i] - lifetimes[i], 0), 0);
        }
        for (int i = 0; block.sticks() && i < count; i++) {
            span[i] *= 1 - block.stuck()[i];
        }
    }

    static void markDead(ParticleBlock block) {
        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        byte[] flags = block.events();
        for (int i = 0; i < block.count(); i++) {
            if (!(ages[i] < lifetimes[i]) && ages[i] >= 0) {
                flags[i] |= ParticleBlock.DEAD;
            }
        }
    }

    /** Ends the lives of those that were meant to last as long as an effect that has now stopped. */
    static void endEndlessLives(ParticleStore store, ParticleBlock block) {
        float[] lifetimes = block.lifetime().x();
        float[] given = block.canHold() ? block.unheldLifetime() : lifetimes;
        for (int i = 0; i < block.count(); i++) {
            if (given[i] >= Emitter.ENDLESS_LIFETIME
                    && store.instanceOf(block, i).isEffectStopped()) {
                given[i] = lifetimes[i] = Math.max(block.age()[i], 0);
            }
        }
    }

    /**
     * A held particle goes on ageing, so that it flickers and scrolls. Its lifetime grows in proportion, which keeps
     * whatever is over its life where it is.
     */
    private static void hold(ParticleStore store, ParticleBlock block, float hold, float[] span) {
        float[] lifetimes = block.lifetime().x();
        float[] unheld = block.unheldLifetime();
        for (int i = 0; i < block.count(); i++) {
            float before = Math.max(block.age()[i], 0);
            float after = block.age()[i] + span[i];
            if (after > 0 && unheld[i] > 0) {
                EmitterInstance instance = store.instanceOf(block, i);
                float lived = before / lifetimes[i] + (after - before) / unheld[i];
                lifetimes[i] = after / (instance.isOutro || instance.isEffectStopped() ? lived : Math.min(lived, hold));
            }
        }
    }
}
