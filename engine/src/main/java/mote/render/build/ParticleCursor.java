package mote.render.build;

import mote.base.math.FloatMath;
import mote.simulation.dialect.mote.StoreView;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SingleParticle;

/** The {@code mote} particle that is being drawn. */
final class ParticleCursor {
    final SingleParticle particle = new SingleParticle();

    int seed;
    float age;
    float lifeFraction;

    /** Loads a particle. Returns false if it has not been spawned yet at the time being drawn. */
    boolean load(StoreView shown, ParticleBlock block, int index) {
        shown.load(block, index, particle);
        particle.color[3] = FloatMath.saturate(particle.color[3]);

        seed = block.seed()[index];
        age = block.age()[index] - shown.lag();
        lifeFraction = age / block.lifetime().x()[index];
        return age >= 0;
    }
}
