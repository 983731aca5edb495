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

    /** The share of a step, and the seconds, by which what is drawn lies before the simulation's present. */
    float back;

    float lag;

    /** False if, at the moment drawn, it has not been born yet. */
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
