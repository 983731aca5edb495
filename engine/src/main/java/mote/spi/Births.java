package mote.spi;

/** Particles being born. One step's births from one emitter may arrive in several ranges, in order. */
public interface Births extends Batch {
    /** How many particles the emitter bears in this step, over all ranges. */
    int total();

    /** Where the particle at an index comes among them, from 0. */
    int ordinal(int index);

    /** Relative to the emitter. Zero while the position itself is being generated. */
    Column localPosition();

    /** The spawn shape's normal; zero without a shape. */
    Column normal();

    /** How far its emitter was through its run, or its present round, when a particle was born: from 0 to 1. */
    float emitterProgress(int index);

    /** What a shape may write to multiply the newborns' colours by. It starts white. */
    Column tint();
}
