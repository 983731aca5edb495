package mote.model.project;

/** What works out a {@code mote} emitter's particles. */
public enum SimulationMode {
    CPU,
    /** Compute shaders, in buffers that the CPU never reads. */
    GPU,
    /** The vertex shader, from each particle's number and the time alone. */
    STATELESS
}
