package mote.spi;

/**
 * A range of particles that are being spawned. One step's particles from one emitter may arrive in several ranges, in
 * order.
 */
public interface Births extends Batch {
    /** Returns how many particles the emitter spawns in this step, over all ranges. */
    int total();

    /** Returns a particle's position in this step's spawn order, from 0. */
    int ordinal(int index);

    /** Returns the positions relative to the emitter. They are zero while the position itself is being generated. */
    Column localPosition();

    /** Returns the spawn shape's normals, which are zero without a shape. */
    Column normal();

    /**
     * Returns how far the emitter was through its duration, or its current loop cycle, when a particle was spawned:
     * from 0 to 1.
     */
    float emitterProgress(int index);

    /** Returns a column that a shape may write to multiply the new particles' colours. It starts white. */
    Column tint();
}
