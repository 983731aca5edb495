package mote.api;

/** The game's world, as particles meet it wherever an effect has a collider of the type {@code Scenery}. */
@FunctionalInterface
public interface Colliders {
    /**
     * Finds where a moving ball first goes into something. A system with several threads calls it from all of them at
     * once.
     *
     * @param from x, y and z, in metres; do not keep or change it
     * @param move the same for its way in this step
     * @param normal to be set to the surface's unit normal there
     * @return the share of the move after which it does, or anything above 1 if it does not
     */
    float sweep(float[] from, float[] move, float radius, float[] normal);
}
