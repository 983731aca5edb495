package mote.paint;

import mote.swarm.Hardware;

/** What a game's particle system is to Mote's renderer. */
public interface Drawable {
    /** Lets emitters leave the CPU from now on. If that changes anything, what is playing starts again. */
    void runOn(Hardware hardware);

    /** Valid until the next reload or reset. */
    Painter painter();

    /** The share of a step by which the moment to be drawn lies before the simulation's present. */
    float lag();

    /** What the project's look multiplies light by. */
    float exposure();
}
