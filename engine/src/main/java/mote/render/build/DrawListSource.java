package mote.render.build;

import mote.simulation.gpu.GpuCapabilities;

/** The view of a game's particle system that Mote's renderer uses. */
public interface DrawListSource {
    /** Sets what the GPU can simulate from now on. If that changes, playing effects restart. */
    void setGpuCapabilities(GpuCapabilities capabilities);

    DrawListBuilder builder();

    /** Returns the exposure of the main project's post-processing. */
    float exposure();
}
