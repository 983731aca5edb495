package mote.render.build;

import mote.base.math.FloatMath;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;

/** The {@code mote} particle that is being drawn. */
final class ParticleCursor {
    final SingleParticle particle = new SingleParticle();
    /** For a sprite with an axis: its {@linkplain ParticleBlock#orientation orientation}. */
    final float[] orientation = new float[3];

    int seed;
    float age;
    float lifeFraction;

    /** How far the time being drawn is behind the simulation: as a fraction of a step, and in seconds. */
    float lagFraction;

    float lag;

    /** Loads a particle. Returns false if it has not been spawned yet at the time being drawn. */
    boolean load(ParticleStore store, ParticleBlock block, int index) {
        store.load(block, index, lagFraction, particle);
        particle.color[3] = FloatMath.saturate(particle.color[3]);
        loadAge(block, index);
        return age >= 0;
    }

    /** Loads only the seed and the age. */
    void loadAge(ParticleBlock block, int index) {
        seed = block.seed()[index];
        age = block.age()[index] - lag;
        lifeFraction = age / block.lifetime().x()[index];
    }
}
