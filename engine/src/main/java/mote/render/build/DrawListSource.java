package mote.render.build;

import mote.simulation.gpu.GpuCapabilities;

/** The view of a game's particle system that Mote's renderer uses. */
public interface DrawListSource {
    /** Sets what the GPU can simulate from now on. If that changes, playing effects restart. */
    void setGpuCapabilities(GpuCapabilities capabilities);

    /** Returns the builder, which is valid until the next reload or reset. */
    DrawListBuilder builder();

    /** Returns how far the time to be drawn is behind the simulation, as a fraction of a step. */
    float lag();

    /** Returns the exposure of the project's post-processing. */
    float exposure();
}
