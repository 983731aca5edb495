package mote.render.build;

import mote.simulation.gpu.GpuCapabilities;

/** What a game's particle system is to Mote's renderer. */
public interface DrawListSource {
    /** Lets emitters leave the CPU from now on. If that changes anything, what is playing starts again. */
    void runOn(GpuCapabilities capabilities);

    /** Valid until the next reload or reset. */
    DrawListBuilder builder();

    /** The share of a step by which the moment to be drawn lies before the simulation's present. */
    float lag();

    /** What the project's look multiplies light by. */
    float exposure();
}
