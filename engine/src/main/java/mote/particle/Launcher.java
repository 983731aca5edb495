package mote.particle;

import mote.compile.CompiledLaunch;

/** How a particle of one dialect starts an emitter of the other. */
public interface Launcher {
    /** The particle is read during the call only. */
    void launch(CompiledLaunch launch, Source parent, Body particle, long seed);
}
