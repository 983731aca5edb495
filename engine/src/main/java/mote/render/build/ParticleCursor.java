package mote.render.build;

import mote.base.math.FloatMath;
import mote.simulation.dialect.mote.StoreView;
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

    /** Loads a particle. Returns false if it has not been spawned yet at the time being drawn. */
    boolean load(StoreView shown, ParticleBlock block, int index) {
        shown.load(block, index, particle);
        particle.color[3] = FloatMath.saturate(particle.color[3]);
        loadAge(block, index, shown.lag());
        return age >= 0;
    }

    /** Loads only the seed, and the age as it was some seconds ago. */
    void loadAge(ParticleBlock block, int index, float lag) {
        seed = block.seed()[index];
        age = block.age()[index] - lag;
        lifeFraction = age / block.lifetime().x()[index];
    }
}
