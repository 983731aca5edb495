package mote.api;

/** The game's collision geometry. Particles hit it wherever an effect has a collider of the type {@code Scenery}. */
@FunctionalInterface
public interface Colliders {
    /**
     * Finds where a moving sphere first hits something. A system with several threads calls this from all of them at
     * once.
     *
     * @param from the start position as x, y and z, in metres; do not keep or change the array
     * @param move the displacement in this step, in the same form
     * @param normal receives the surface's unit normal at the hit
     * @return the fraction of the move at which it hits, or any value above 1 if it hits nothing
     */
    float sweep(float[] from, float[] move, float radius, float[] normal);
}
