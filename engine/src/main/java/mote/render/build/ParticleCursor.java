package mote.render.build;

import mote.base.math.FloatMath;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;

/** The {@code mote} particle that is being drawn. */
final class ParticleCursor {
    final SingleParticle body = new SingleParticle();
    int seed;
    float age;
    float lived;

    /** How far the time being drawn is behind the simulation: as a fraction of a step, and in seconds. */
    float back;

    float lag;

    /** Loads a particle. Returns false if it has not been spawned yet at the time being drawn. */
    boolean load(ParticleStore store, ParticleBlock block, int index) {
        store.load(block, index, back, body);
        body.color[3] = FloatMath.saturate(body.color[3]);
        date(block, index);
        return age >= 0;
    }

    /** Loads only the seed and the age. */
    void date(ParticleBlock block, int index) {
        seed = block.seed()[index];
        age = block.age()[index] - lag;
        lived = age / block.lifetime().x()[index];
    }
}
