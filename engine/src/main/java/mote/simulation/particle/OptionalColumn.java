package mote.simulation.particle;

/** The columns that a pool stores only once it has a use for them. */
public enum OptionalColumn {
    /**
     * Birth time, rotation, colour and size, unless an {@link DerivedAttributeCache} can work them out when they are
     * wanted.
     */
    GUISE,
    /** Once it can be other than 0. An easel works it out too. */
    PHASE,
    /** Angular velocity, once any particle has some. */
    SPIN,
    /** Where particles are shown, once that can differ from where they are. */
    SHOWN,
    /** Colour and size at birth, once they can change. */
    INITIAL_LOOK,
    /** A seed for each particle, where its id will not do. */
    SEED,
    /** An age that is counted up, and so owes nothing to the clock, and a fate. */
    AGE,
    /** 1 for a particle that has stuck to a collider, otherwise 0. */
    STUCK,
    /** Where a particle last struck a collider. */
    CONTACT,
    /** How often a particle's periodic trigger has come due. */
    FIRINGS,
    /** How each particle looked before the last step, for drawing between the two. */
    EARLIER
}
