package mote.simulation.particle;

/** The columns that a pool stores only once it needs them. */
public enum OptionalColumn {
    /** Spawn time, rotation, colour and size, unless a {@link DerivedAttributeCache} computes them on demand. */
    VISUALS,
    /**
     * Spawn time, rotation, and the initial colour and size, for particles whose present ones are computed on demand.
     */
    SPAWN_VISUALS,
    /** The phase, once it can be other than 0. A {@link DerivedAttributeCache} computes it too. */
    PHASE,
    /** Angular velocity, once any particle has some. */
    SPIN,
    /** The emitter's rotation at a particle's birth, once a sprite's axis has been turned by it. */
    ORIENTATION,
    /** Where particles are shown, once that can differ from where they are. */
    SHOWN,
    /** The velocity at which particles are seen to move, if that can differ from their own and something shows it. */
    TRAVEL_VELOCITY,
    /** The initial colour and size, once they can change. */
    INITIAL_VISUALS,
    /** A seed for each particle, where its id will not do. */
    SEED,
    /** An age that is accumulated, and so is independent of the clock, and the event flags. */
    AGE,
    /** 1 for a particle that has stuck to a collider, otherwise 0. */
    STUCK,
    /** The lifetime that a particle was spawned with, if it can be held until its effect is stopped. */
    HELD,
    /** Where a particle last hit a collider. */
    CONTACT,
    /** How often a particle's periodic trigger has come due. */
    FIRINGS,
    /** Each particle's state before the last step, for drawing between the two. */
    PREVIOUS
}
