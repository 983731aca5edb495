package mote.simulation.particle;

import mote.simulation.compile.CompiledLaunch;

/** Lets a particle of one dialect start an emitter of the other. */
public interface CrossDialectLauncher {
    /** The particle is read during the call only. */
    void launch(CompiledLaunch launch, RunningEmitter parent, SingleParticle particle, long seed);
}
