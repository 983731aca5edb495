package mote.particle;

import mote.compile.CompiledLaunch;

/** How a particle of one dialect starts an emitter of the other. */
public interface Launcher {
    /** The parent is read during the call only. */
    void launch(CompiledLaunch launch, Body parent, long seed, int depth);
}
