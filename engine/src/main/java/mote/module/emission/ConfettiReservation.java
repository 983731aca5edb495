package mote.module.emission;

/** A pattern from which Confetti works out how much memory to set aside for each running emitter. */
public interface ConfettiReservation {
    /** Confetti's estimate of the most particles alive at once, given the spawner's {@code maximumParticleLifetime}. */
    double reservation(float maximumLifetime);
}
