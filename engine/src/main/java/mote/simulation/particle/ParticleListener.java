package mote.simulation.particle;

/** Receives an event that has happened to a particle. */
public interface ParticleListener {
    /** The particle is valid during the call only. */
    void onEvent(RunningEmitter source, SingleParticle particle);
}
