package mote.simulation.dialect.mote;

import mote.base.math.FloatMath;
import mote.model.project.Emitter;
import mote.simulation.particle.ParticleBlock;

/** Ages particles, and decides when their lives end. */
final class ParticleAging {
    /** The latest fraction of its lifetime at which a particle can be held. At 1 it would be dead. */
    private static final float MAX_HOLD = 0.9999f;

    private ParticleAging() {}

    /**
     * Ages a block by a step, and marks those that die in it. A new particle's age starts below 0, by how far into the
     * step it is spawned.
     *
     * @param span receives the seconds for which each particle moves in the step
     */
    static void advance(ParticleStore store, ParticleBlock block, float[] span) {
        float step = store.context.step();
        boolean prewarms = store.context.prewarmLag > 0;
        Float hold = store.emitter.source().holdUntilStopped();
        if (hold != null) {
            hold(store, block, Math.min(FloatMath.saturate(hold), MAX_HOLD));
        }

        float[] ages = block.age();
        float[] lifetimes = block.lifetime().x();
        int end = block.end();
        for (int i = block.start(); i < end; i++) {
            float seconds = prewarms ? secondsOf(store, block, i) : step;
            float before = ages[i];
            float after = before + seconds;
            ages[i] = after;
            span[i] = before >= 0 && after < lifetimes[i] ? seconds : firstOrLastSpan(block, i, before, seconds);
        }
        for (int i = block.start(); block.sticks() && i < end; i++) {
            span[i] *= 1 - block.stuck()[i];
        }
    }

    /** Ends the lives of those that were meant to last as long as an effect that has now stopped. */
    static void endEndlessLives(ParticleStore store, ParticleBlock block) {
        float[] lifetimes = block.lifetime().x();
        float[] given = block.canHold() ? block.unheldLifetime() : lifetimes;
        for (int i = block.start(); i < block.end(); i++) {
            if (given[i] >= Emitter.ENDLESS_LIFETIME
                    && store.instanceOf(block, i).isEffectStopped()) {
                given[i] = lifetimes[i] = Math.max(block.age()[i], 0);
            }
        }
    }

    /** Returns the seconds by which a particle ages in this step. While one emitter prewarms, the others wait. */
    private static float secondsOf(ParticleStore store, ParticleBlock block, int index) {
        return store.context.prewarmLag == 0 || store.instanceOf(block, index).prewarming ? store.context.step() : 0;
    }

    /**
     * Returns for how many of some seconds a particle that has just aged by them was alive, and marks it if it died.
     */
    private static float firstOrLastSpan(ParticleBlock block, int index, float before, float seconds) {
        float age = block.age()[index];
        float lifetime = block.lifetime().x()[index];
        if (!(age < lifetime) && age >= 0) {
            block.events()[index] |= ParticleBlock.DEAD;
        }
        return Math.max(seconds + Math.min(before, 0) - Math.max(age - lifetime, 0), 0);
    }

    /**
     * A held particle goes on ageing, so that it flickers and scrolls. Its lifetime grows in proportion, which keeps
     * whatever is over its life where it is.
     */
    private static void hold(ParticleStore store, ParticleBlock block, float hold) {
        float[] lifetimes = block.lifetime().x();
        float[] unheld = block.unheldLifetime();
        for (int i = block.start(); i < block.end(); i++) {
            float before = Math.max(block.age()[i], 0);
            float after = block.age()[i] + secondsOf(store, block, i);
            if (after > 0 && unheld[i] > 0) {
                EmitterInstance instance = store.instanceOf(block, i);
                float lived = before / lifetimes[i] + (after - before) / unheld[i];
                lifetimes[i] = after / (instance.isOutro || instance.isEffectStopped() ? lived : Math.min(lived, hold));
            }
        }
    }
}
