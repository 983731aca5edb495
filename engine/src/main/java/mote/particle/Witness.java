package mote.particle;

/** Who is told of something that has happened to a particle. */
public interface Witness {
    /** The particle is valid during the call only. */
    void saw(Source source, Body particle);
}
