package mote.module.emission;

/** An emission pattern from which Confetti computes how much memory to reserve for each emitter instance. */
public interface ConfettiMemoryReservation {
    /**
     * Returns Confetti's estimate of the maximum number of live particles, given the spawner's
     * {@code maximumParticleLifetime}.
     */
    double reservation(float maximumLifetime);
}
